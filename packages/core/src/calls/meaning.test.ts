import { describe, expect, it } from 'vitest'
import { ToolCall } from './call.ts'
import { excerptOf } from './meaning-excerpt.ts'

const call = (name, input = {}) => new ToolCall('id', name, input)
const bash = (command, more = {}) => call('bash', { command, ...more })
const pwsh = (command) => call('pwsh', { command })
const label = ({ name, args }) => args.command ?? name

describe('the effect of a call', () => {
  it.each([
    [
      'print',
      ['echo step 3', "printf 'ok\\n'", ':', ': ls *', '# nothing', 'python3 -c "print(7)"'].map((each) => bash(each)),
    ],
    ['print', ['Write-Host 1', "'done'"].map(pwsh)],
    [
      'look',
      [
        'ls -la | head',
        'echo $PATH',
        'echo *.log',
        'command -v node && node --version',
        'cd app && echo done',
        'git -C app diff 2>/dev/null',
        'git branch -a',
        "f=a.ts; sed -n '1,9p' $f",
        'sort a | uniq -c -f 2',
        'tree -L 2',
        'find . -name a | xargs grep x',
        'timeout 5 tail -f log',
      ].map((each) => bash(each)),
    ],
    [
      'look',
      [
        String.raw`Get-Content src\a.txt | Select-Object -First 5`,
        'gci -Recurse | ? { $_.Length -gt 1kb } | sort Length | ft Name, @{n="KB"; e={[math]::Round($_.Length / 1kb)}}',
        '(Get-Content a.txt).Count',
        'Select-String x *.ts | ForEach-Object { "$($_.Path): $($_.Line.Trim())" }',
        'if (Test-Path a) { gc a } else { "none" }',
        '$files = ls; foreach ($f in $files) { $f.Name }',
      ].map(pwsh),
    ],
    [
      'unknown',
      [
        'npm test',
        './test',
        'echo a > b',
        'sed -ni s/a/b/ f',
        'uniq in out',
        'tree -o f',
        'find . -delete',
        'ls | xargs rm',
        'git stash',
        'env A=1 make',
        'git branch new',
        'cd app',
        'echo $(rm a)',
        '{ ls; } > out',
        'ls "',
        'X=1',
        'f()'.repeat(10_000),
        `${'$('.repeat(400)}ls${')'.repeat(400)}`,
      ].map((each) => bash(each)),
    ],
    [
      'unknown',
      [
        'gci | ForEach-Object { Remove-Item $_ }',
        'gci | % Delete',
        '(Get-Item a).Delete()',
        '(Get-Item a).IsReadOnly = $true',
        "'x' > a",
        'gc a | Out-File b',
        '"$(rm a)"',
        'Format-Volume -DriveLetter D',
      ].map(pwsh),
    ],
    ['look', ['working_directory', 'session_search', 'team_task_get', 'team_task_list'].map((name) => call(name))],
    [
      'unknown',
      [call('working_directory', { cd: 'a' }), call('terminal_send'), call('mcp__todoist__add'), call('think')],
    ],
  ])('is %s, case %#', (effect, calls) => {
    expect(calls.filter(({ meaning }) => meaning.effect !== effect).map(label)).toEqual([])
  })
})

it('knows the calls that wait for more than a token moment', () => {
  const waiting = [
    bash('sleep 2 && curl localhost'),
    bash('until ls a; do sleep 0.1; done'),
    bash('sleep $DELAY'),
    bash('kubectl wait pod/a'),
    bash('timeout 9 tail -f app.log'),
    bash('docker logs -f app'),
    bash('python -c "import time; time.sleep(3)"'),
    pwsh('Start-Sleep -Seconds 3'),
    pwsh('gc app.log -Wait'),
    call('job_output', { wait: true }),
    call('browser_wait_for'),
    call('run_code', { code: 'await new Promise((done) => setTimeout(done, 500))' }),
  ]
  const others = [
    bash('grep sleep a.py'),
    bash('sleep 0.01; ls'),
    bash('echo wait'),
    bash('python -c "import time; time.sleep(0.01)"'),
    pwsh('Start-Sleep -m 10'),
    call('job_output', { wait: false }),
    call('job_output', { wait: true, timeout_ms: 1 }),
  ]
  expect([...waiting, ...others].filter(({ meaning }) => meaning.waits).map(label)).toEqual(waiting.map(label))
})

it('finds the files that a call names', () => {
  expect(bash('cd src && cat a.ts /etc/b.conf | head -n 3', { workdir: 'app' }).files).toEqual([
    'app/src/a.ts',
    '/etc/b.conf',
  ])
  expect(pwsh(String.raw`Get-Content -Encoding utf8 src\a.txt, b.txt`).files).toEqual(['src/a.txt', 'b.txt'])
  expect(call('apply_patch', '*** Begin Patch\n*** Update File: a.ts\n').files).toEqual(['a.ts'])
})

describe('the excerpt that a call asks for', () => {
  it.each([
    [call('read', { file_path: 'a', offset: 11, limit: 10 }), 11, 20],
    [call('str_replace_editor', { command: 'view', path: 'a', view_range: [11, -1] }), 11, Infinity],
    [bash('cat a'), 1, Infinity],
    [bash("nl -ba a | sed -n '11,20p'"), 11, 20],
    [bash('tail -n +11 a | head -10'), 11, 20],
    [bash("awk 'NR>=11 && NR<=20' a"), 11, 20],
    [pwsh('Get-Content a | select -Skip 10 -First 10'), 11, 20],
  ])('is a range of lines, case %#', (made, first, last) => {
    expect(excerptOf(made)).toMatchObject({ path: 'a', first, last })
  })

  it('is of the file in the folder where the command runs', () => {
    expect(excerptOf(bash('cd src && cat a', { workdir: 'app' })).path).toBe('app/src/a')
  })

  it.each([
    'cat a b',
    'cat a; cat b',
    'cat -A a',
    'cat a | wc',
    'cat $F',
    'cat a > b',
    'cat < a',
    'tail -5 a',
    'cd ~; cat a',
  ])('is none for %s', (command) => expect(excerptOf(bash(command))).toBeUndefined())
})
