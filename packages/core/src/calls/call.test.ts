import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ToolCall } from './call.ts'
import { fingerprint } from './fingerprint.ts'

const call = (name, input) => new ToolCall('id', name, input)
const shell = (command, more = {}) => call('bash', { command, ...more })

describe('the effect of a shell command', () => {
  it.each([
    ['print', ['echo step 3', "printf 'ok\\n'", ':', 'cd app && echo done', 'Write-Output 1', 'python3 -c "print(7)"']],
    [
      'look',
      [
        'ls -la | head',
        'echo $PATH',
        'git -C app diff 2>/dev/null',
        "sed -n '1,9p' a.ts",
        'grep x a 2>&1',
        'Get-Content a',
      ],
    ],
    [
      'unknown',
      [
        'npm test',
        'echo a > b',
        'sed -ni s/a/b/ f',
        'find . -delete',
        'git stash',
        'cd app',
        'echo $(rm a)',
        '{ ls; } > out',
        'ls "',
        'X=1',
      ],
    ],
  ])('is %s', (effect, commands) => {
    expect(commands.map((command) => shell(command).meaning.effect)).toEqual(commands.map(() => effect))
  })

  it('is unknown for nesting deeper than any parser follows', () => {
    expect(shell(`${'$('.repeat(400)}ls${')'.repeat(400)}`).meaning.effect).toBe('unknown')
  })
})

it('knows the calls that wait', () => {
  const waiting = [
    shell('sleep 2 && curl localhost'),
    shell('until ls a; do sleep 1; done'),
    shell('kubectl wait pod/a'),
    shell('python -c "import time; time.sleep(3)"'),
    call('pwsh', { command: 'Start-Sleep -Seconds 3' }),
    call('job_output', { wait: true }),
    call('browser_wait_for', {}),
    call('run_code', { code: 'await new Promise((done) => setTimeout(done, 500))' }),
  ]
  const others = [shell('grep sleep a.py'), shell('sleep 0'), shell('echo wait'), call('job_output', { wait: false })]
  expect([...waiting, ...others].filter(({ meaning }) => meaning.waits)).toEqual(waiting)
})

it('finds the files that a call names', () => {
  expect(shell('cd src && cat a.ts /etc/b.conf | head -n 3', { workdir: 'app' }).files).toEqual([
    'app/src/a.ts',
    '/etc/b.conf',
  ])
  expect(call('apply_patch', '*** Begin Patch\n*** Update File: a.ts\n').files).toEqual(['a.ts'])
})

it('gives two calls one fingerprint exactly when their arguments mean the same', () => {
  const reversed = (value) =>
    JSON.parse(JSON.stringify(value), (_, each) =>
      each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each,
    )
  const json = fc.jsonValue({ maxDepth: 3 }).map(reversed)
  const property = fc.property(json, json, (a, b) => {
    const print = (value, more = {}) => fingerprint(call('tool', { value, ...more }))
    expect(print(reversed(a), { description: 'Again', timeoutMs: 5 })).toBe(print(a))
    if (JSON.stringify(a) !== JSON.stringify(b)) expect(print(a)).not.toBe(print(b))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
