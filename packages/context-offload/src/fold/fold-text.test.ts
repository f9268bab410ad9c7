import { ToolCall } from '@dsh-lean-loop/core'
import { sourceFile } from '@dsh-lean-loop/testkit'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { foldText } from './fold-text.ts'
import { sourcesInArguments, sourcesInResult } from './sources.ts'

const call = (name, args, handle = 'call_2') => Object.assign(new ToolCall(handle, name, args), { handle })
const shell = (command, handle = undefined) => call('bash', { command }, handle)
const times = (count, line) => Array.from({ length: count }, (_, i) => line(i))
const numbered = (lines, first = 1) => lines.map((line, i) => `${first + i}: ${line}`).join('\n')
const run = (lines, command = './run.sh', sources = []) => foldText(shell(command), lines.join('\n'), sources)

const FILE = sourceFile('app', 100).trimEnd().split('\n')
const LOG = times(600, (i) => `step ${i} processed ${i * 7} records`)
const FIRST_READ = call('read', { file_path: 'app.js' }, 'call_1')
const reread = (lines, first = 1) =>
  foldText(call('read', { file_path: 'app.js' }), numbered(lines, first), sourcesInResult(FIRST_READ, numbered(FILE)))

describe('lines in view', () => {
  it('become a line that says which they are, and where', () => {
    expect(reread(FILE.toSpliced(40, 0, 'const added = true')).split('\n')).toEqual([
      '[folded; whole in recall_context, id call_2]',
      '[folded lines 1-40: as shown by read(app.js) above, id call_1]',
      '41: const added = true',
      '[folded lines 42-101: as lines 41-100 shown by read(app.js) above, id call_1]',
    ])
  })

  it('keep the first and last line where the source has no numbers to go by', () => {
    const sources = sourcesInResult(shell('cat app.js', 'call_00_k3Jx9QmT2vLw8RbN4cYd6HsA'), FILE.join('\n'))
    expect(run(FILE.slice(9, 30), 'sed -n 10,30p app.js', sources).split('\n').slice(1)).toEqual([
      FILE[9],
      '[folded 19 lines: as shown by bash(app.js) above, id …Yd6HsA]',
      FILE[29],
    ])
  })

  it.each([
    ['write', { file_path: 'app.js', content: FILE.join('\r\n') }],
    ['edit', { file_path: 'app.js', old_string: 'x', new_string: FILE.join('\n') }],
    ['bash', { command: `cat > app.js <<'EOF'\n${FILE.join('\n')}\nEOF` }],
    ['apply_patch', { input: `*** Begin Patch\n*** Add File: app.js\n+${FILE.join('\n+')}\n*** End Patch` }],
  ])('include what %s wrote', (name, args) => {
    const folded = run(FILE, 'cat app.js', sourcesInArguments(call(name, args, 'call_1')))
    expect(folded).toContain(`lines: as written in ${name}(app.js) above, id call_1]`)
  })

  it('do not include what an edit took out', () => {
    const edit = call('edit', { file_path: 'app.js', old_string: FILE.join('\n'), new_string: '' })
    expect(run(FILE, 'cat app.js', sourcesInArguments(edit))).toBe(FILE.join('\n'))
  })

  it('are not the same after a change of indentation', () => {
    const indented = FILE.map((line) => ` ${line}`)
    expect(reread(indented)).toBe(numbered(indented))
  })

  it('are not the same when a search finds them at other line numbers', () => {
    const matches = (shift) => FILE.slice(0, 30).map((line, i) => `${i * 3 + shift}:${line}`)
    const sources = sourcesInResult(shell('grep -n amount app.js', 'call_1'), matches(1).join('\n'))
    expect(run(matches(2), 'grep -n amount app.js', sources)).toBe(matches(2).join('\n'))
  })

  it('leave the failure and the exit code of a command that is run again', () => {
    const output = [...LOG.slice(0, 40), 'TypeError: total is not a function', ...LOG.slice(40, 80), '[exit code: 1]']
    const sources = sourcesInResult(shell('./run.sh', 'call_1'), output.join('\n'))
    const shown = run(output, './run.sh', sources).split('\n')
    expect(shown.filter((line) => !line.startsWith('[folded'))).toEqual([output[40], '[exit code: 1]'])
  })

  it('can always be put back from the markers and their source', () => {
    const line = fc.oneof(fc.constantFrom(...FILE.slice(0, 8), '', '}', '12: twelve'), fc.string({ maxLength: 60 }))
    const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(6), fc.array(line, { maxLength: 4 })), { maxLength: 5 })
    let folds = 0
    const property = fc.property(edits, edits, fc.nat(30), (first, second, skipped) => {
      const apply = (lines, list) => list.reduce((all, [at, gone, added]) => all.toSpliced(at, gone, ...added), lines)
      const before = apply(FILE, first)
      const text = numbered(apply(before, second).slice(skipped), skipped + 1)
      const folded = foldText(call('read', {}), text, sourcesInResult(FIRST_READ, numbered(before)))
      const opened = folded
        .replace(/^\[folded;.*\n/, '')
        .replace(/^\[folded lines (\d+)-(\d+): as (?:lines (\d+))?.*$/gm, (_, from, to, at = from) => {
          folds++
          return numbered(before.slice(at - 1, at - from + Number(to)), Number(from))
        })
      expect(opened).toBe(text)
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
    expect(folds).toBeGreaterThan(200)
  })
})

describe('routine lines', () => {
  it.each([
    (i) => `   Compiling crate_${i} v1.${i}.0`,
    (i) => `Requirement already satisfied: package${i} in /usr/lib/python3/dist-packages`,
    (i) => `Unpacking lib${i}:amd64 (1.${i}) ...`,
    (i) => `tests/test_cart.py::test_case_${i} PASSED  [ ${i}%]`,
    (i) => `  ✓ adds item number ${i} (2 ms)`,
    (i) => `test cart::case_${i} ... ok`,
    (i) => ` ${i}%|███       | ${i}/100 [00:03<00:07, 9.1it/s]`,
  ])('become a count: %#', (line) => {
    const shown = run(['starting', ...times(40, line), 'done']).split('\n')
    expect(shown.slice(1)).toEqual(['starting', '[folded 39 routine lines]', line(39), 'done'])
  })

  it('stay when the model has searched for them, or there are only a few', () => {
    const passed = times(40, (i) => `tests/test_cart.py::test_case_${i} PASSED`)
    expect(run(passed, 'pytest -v | grep PASSED')).toBe(passed.join('\n'))
    const ticks = times(5, (i) => `✓ check ${i} of the settings found the value that the documentation gives`)
    expect(run(ticks)).toBe(ticks.join('\n'))
  })
})

describe('long output', () => {
  it('keeps its start, its end and what the host says of it', () => {
    const shown = run([...LOG, '[output truncated; full output: /tmp/a]', ...LOG, '[exit code: 3]'])
    expect(shown.length).toBeLessThan(2300)
    for (const part of [LOG[0], '/tmp/a]\n[folded', `${LOG[599]}\n[exit code: 3]`]) expect(shown).toContain(part)
  })

  it.each([
    'error[E0425]: cannot find value `total` in this scope\n --> src/main.rs:9:5\n  |\n9 |     total\n  |     ^^^^^',
    './main.go:9:5: undefined: total',
    'Program.cs(9,5): CS0103 Der Name "total" ist nicht vorhanden',
    `Traceback (most recent call last):\n${times(9, (i) => `  File "a.py", line ${i}\n    f()`).join('\n')}\nKeyError: 7`,
    '>       assert total == 3\nE       assert 2 == 3',
    'not ok 7 - adds up',
    'npm ERR! code ELIFECYCLE',
    'Segmentation fault (core dumped)',
    'step 7 错误：找不到符号',
    'step 7 エラー: シンボルを見つけられません',
    'step 7 Ошибка сборки',
    'step 7 Fehler beim Öffnen',
  ])('keeps the one report of trouble: %j', (report) => {
    // Words that all differ, so that the report cannot stay for being unusual.
    const prose = times(600, (i) => `${i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}ab is all right`)
    expect(run(prose.toSpliced(300, 0, report))).toContain(report)
  })

  it('keeps a line that is unlike the others, in a language that it does not know', () => {
    expect(run(LOG.toSpliced(300, 0, 'Kosa: faili haipatikani'))).toContain('\nKosa: faili haipatikani\n')
  })

  it('keeps the end of standard output, however much standard error follows', () => {
    const noise = times(400, (i) => `debug ${i}`)
    expect(run([...LOG, '[stderr]', ...noise, ...noise])).toContain(`${LOG[599]}\n[stderr]\ndebug 0\n`)
  })

  it('keeps the same words at another place, with the name of the file', () => {
    const report = (file, line) => [
      `src/${file}.js`,
      ...LOG.slice(0, 9).map((text) => `  ${text}`),
      `  ${line}:5  error  Unused`,
    ]
    const files = times(5, (i) => `src/fine${i}.js`)
    const shown = run([
      ...LOG,
      ...files,
      ...report('a', 12),
      ...report('b', 12),
      ...LOG,
      '  13:5  error  Unused',
      ...LOG,
    ])
    expect(shown.match(/src\/[ab]|\d+:5/g)).toEqual(['src/a', '12:5', 'src/b', '12:5', '13:5'])
  })

  it('keeps a report once when only its time differs', () => {
    const lines = times(300, (i) => `2026-01-02 10:${10 + (i % 50)}:00,${i} ERROR connection refused`)
    expect(run([...LOG, ...lines, ...LOG]).match(/ERROR/g).length).toBeLessThan(5)
  })

  it('keeps the ends of one long line, and the trouble within it', () => {
    const rows = times(900, (i) => ({ id: i, state: i === 450 ? 'error: disk full' : 'fine' }))
    const shown = run([JSON.stringify(rows)])
    expect(shown.length).toBeLessThan(2000)
    for (const part of ['[{"id":0,', 'error: disk full', '"id":899']) expect(shown).toContain(part)
  })

  it('is not cut when the model has narrowed it down itself', () => {
    const tail = LOG.join('\n').slice(0, 5000).split('\n')
    expect(run(tail, './run.sh')).toContain('[folded')
    expect(run(tail, './run.sh 2>&1 | tail -n 200')).toBe(tail.join('\n'))
    expect(run(LOG, './run.sh 2>&1 | tail -n 600')).toContain('[folded')
  })

  it('hides no failure, and accounts for every line that it hides', () => {
    const failure = fc.tuple(fc.constantFrom('error: ', 'FAILED ', '失败 ', 'Compiling thiserror v'), fc.nat())
    const filler = fc.tuple(fc.constantFrom('Compiling a v', 'step ', '  at ', ''), fc.integer({ min: 1, max: 200 }))
    const blocks = fc.array(fc.record({ failure, filler }), { minLength: 1, maxLength: 12 })
    let folds = 0
    const property = fc.property(blocks, (list) => {
      const failures = list.map(({ failure }) => failure.join(''))
      const lines = list.flatMap(({ filler: [start, count] }, n) => [...times(count, (i) => start + i), failures[n]])
      const shown = run(lines).split('\n')
      expect(shown).toEqual(expect.arrayContaining(failures))
      const counts = shown.map((line) => (line.startsWith('[folded') ? Number(/ (\d+) /.exec(line)?.[1] ?? 0) : 1))
      expect(counts.reduce((a, b) => a + b)).toBe(lines.length)
      if (shown.length < lines.length) folds++
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
    expect(folds).toBeGreaterThan(75)
  })
})

describe('a search', () => {
  const matches = (files, each) =>
    times(files * each, (i) => [`src/shop/part${Math.floor(i / each)}.js`, i * 2 + 1, FILE[i % 100]])

  it('prints each path once', () => {
    const found = matches(2, 10)
    const shown = run(
      found.map((parts) => parts.join(':')),
      'grep -rn amount src',
    ).split('\n')
    const own = found.map((parts) => parts.slice(1).join(':'))
    expect(shown.slice(1)).toEqual(['src/shop/part0.js:', ...own.slice(0, 10), 'src/shop/part1.js:', ...own.slice(10)])
  })

  it.each([
    [shell('rg -n amount'), (found) => found.map((parts) => parts.join(':'))],
    [
      call('grep', { pattern: 'amount' }),
      (found) => found.map(([path, number, text], i) => `${i % 5 ? '' : `\n${path}\n`}Line ${number}: ${text}`),
    ],
  ])('that is long keeps every file with its count, and each failure: %#', (search, print) => {
    const found = matches(50, 5).with(203, ['src/shop/part40.js', 407, 'FATAL: out of stock'])
    const shown = foldText(search, print(found).join('\n'), [])
    for (const [path] of found) expect(shown).toContain(path)
    for (const part of ['[folded 4 of 5 matches]', '[folded 5 matches in src/shop/part45.js]', 'FATAL: out of stock'])
      expect(shown).toContain(part)
  })

  it('does not take a name in source code for a failure', () => {
    const found = times(200, (i) => `src/forms.py:${i * 2}:    self.assertEqual(field.error_messages, expected_${i})`)
    expect(run(found, 'grep -rn field src').length).toBeLessThan(2000)
  })

  it('for files prints each folder once', () => {
    const paths = times(40, (i) => `src/shop/checkout/part${i}.js`)
    expect(run(paths, 'find src -name "*.js"')).toContain('\nsrc/shop/checkout/\n part0.js\n part1.js\n')
  })
})

it('never makes odd text longer', () => {
  const texts = [
    'a',
    '1',
    ' ',
    '\r',
    '\b',
    '\x1b[',
    '\x1b[1A',
    'a/',
    'a:',
    '.a',
    '━',
    '\n',
    'the same long line\n',
    'error\n',
  ]
  for (const text of texts.map((part) => part.repeat(20_000 / part.length)))
    for (const command of ['./run.sh', 'grep -r a .', 'cat a'])
      expect(foldText(shell(command), text, sourcesInResult(FIRST_READ, text)).length).toBeLessThanOrEqual(text.length)
})
