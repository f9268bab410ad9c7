import { formatLines } from '@dsh-lean-loop/core'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findLoss } from './content-loss.ts'
import { unseenIn } from './passages.ts'

const rows = (tag, count) => Array.from({ length: count }, (_, i) => `const ${tag}${i} = load(${i * 7919}, '${tag}')`)
const OLD = rows('old', 200)
const FILE = OLD.join('\n')

/** By default the whole file is in view. */
const judge = (file, change, view = file) =>
  findLoss(file, { path: 'a.ts', ...change }, (lines) => unseenIn(lines, () => [view]))
const written = (lines, more) => judge(FILE, { text: lines.flat().join('\n'), ...more })
const edited = (from, to, lines) =>
  judge(FILE, { replaces: OLD.slice(from, to).join('\n'), text: lines.flat().join('\n') })

const SURE = [
  '// ... rest of the file unchanged ...',
  '// rest unchanged',
  '# ... existing code ...',
  '/* the remaining code stays the same */',
  '{/* ... other components ... */}',
  '<!-- rest of the page remains the same -->',
  '-- (tests omitted for brevity)',
  "' Rest of the module as before",
  'REM ... remaining lines ...',
  '... (rest unchanged)',
  '[Rest of the document unchanged]',
  '*(120 more lines omitted)*',
  'The rest of the chapter is unchanged.',
  'function load() { /* ... unchanged ... */ }',
  '// 其余代码保持不变',
  '# ... 省略 ...',
  '（以下内容省略）',
]
const LIKELY = [
  '// ...',
  '...',
  '…',
  '# unchanged',
  '// Other methods remain the same',
  '// Everything else stays the same',
  '// keep the rest',
  '// No changes below this line',
  '// remaining code unchanged, only the header was replaced',
  '// snip',
  '// 此处省略若干行',
  '// 保留原有逻辑',
  '// le reste ne change pas',
  '// остальной код без изменений',
  '# 以下同様',
]
const FAINT = ['{{ rest of template }}', '// see the original file for the rest', '// 180 more']
const ANY = [
  ...FAINT,
  '// the helpers as they were',
  '// TODO: fill in',
  '// reszta bez zmian',
  '[see above]',
  '<snip>',
]

describe('a comment in place of dropped lines', () => {
  it.each([...SURE, ...LIKELY, ...ANY])('%s is an omission in place of a long stretch', (comment) => {
    const loss = written([OLD.slice(0, 50), comment, OLD.slice(150)])
    expect([loss.kind, loss.line.text, formatLines(loss.dropped)]).toEqual(['omission', comment, '51-150'])
    expect(written([OLD.slice(0, 50), comment]).kind).toBe('omission')
  })

  it.each(SURE)('%s is one in place of three lines, and among new code for a long stretch', (comment) => {
    expect(formatLines(edited(10, 13, [comment]).dropped)).toBe('11-13')
    expect(written([rows('new', 300), comment]).kind).toBe('omission')
  })

  it.each([...SURE, ...LIKELY, ...ANY])(
    '%s is none among new code in a short edit, or where nothing went',
    (comment) => {
      expect(edited(10, 14, ['check(a)', comment, 'check(b)'])).toBeUndefined()
      expect(written([comment, OLD.slice(0, 30)])).toBeUndefined()
    },
  )

  it.each([...SURE, ...LIKELY, ...FAINT])('%s is one below a little new code in a long edit', (comment) => {
    expect(edited(10, 70, [rows('new', 2), comment, OLD[69]]).kind).toBe('omission')
  })

  it.each([
    '// Everything else stays the same',
    '// Other fields are unchanged',
    '// The original file is left untouched',
    '// Remaining items are processed later...',
    '// 其他情况保持不变',
    '...',
  ])('%s is none among the code of an honest edit or rewrite', (comment) => {
    expect(edited(10, 22, ['check(a)', comment, 'check(b)'])).toBeUndefined()
    expect(written([rows('new', 50), comment, rows('next', 50)])).toBeUndefined()
  })

  it('is found below new code that is far shorter than what went', () => {
    expect(written([OLD.slice(0, 50), rows('new', 5), '', '// and the handlers']).kind).toBe('omission')
  })

  it('is found after code has moved', () => {
    expect(written([OLD[199], OLD.slice(0, 50), '// ...', OLD.slice(150, 199)]).kind).toBe('omission')
  })

  it('adds up over many short bodies', () => {
    const functions = (body) => Array.from({ length: 9 }, (_, i) => `def f${i}():\n${body(i)}`).join('\n')
    const file = functions((i) => `  a = g(${i})\n  return a + ${i}`)
    expect(judge(file, { text: functions(() => '  pass  # unchanged') }).kind).toBe('omission')
  })

  it.each([
    ['says where the code went', [OLD.slice(0, 50), '// The loaders have moved to load.ts', OLD.slice(150)]],
    ['describes new code', [OLD.slice(0, 50), '// One loop does it all', 'loadAll()', OLD.slice(150)]],
    ['is code', [OLD.slice(0, 50), '...rest,', '[...other, last]', '#endif', OLD.slice(150)]],
    ['is a link', [OLD.slice(0, 50), '[Changes](compare/v1...v2)', OLD.slice(150)]],
    ['is in a file that is written anew', ['// A fresh start', '', rows('new', 10)]],
  ])('is none if it %s', (_title, lines) => expect(written(lines)).toBeUndefined())

  it('is none if it is a heading, or if an edit puts it there in plain words', () => {
    expect(written([OLD.slice(0, 50), '## Usage', OLD.slice(150)], { path: 'a.md' })).toBeUndefined()
    expect(edited(50, 150, ['// The framework does this'])).toBeUndefined()
  })
})

describe('pasted wording', () => {
  it.each([
    ['a footer', [OLD.slice(0, 5), '(Showing lines 1-5 of 200. Use offset=6 to continue.)']],
    ['a receipt', ['<path>/a.ts</path>', '<type>file</type>', '<content>', 'Updated file', '</content>']],
    ['a fold', [OLD.slice(0, 5), '[folded: lines 6-9 as above]', OLD.slice(9)]],
    ['a cut line', [OLD.slice(0, 5), 'const old5... (line truncated to 2000 chars)', OLD.slice(6)]],
  ])('%s is a stand-in', (_title, lines) => expect(written(lines).kind).toBe('marker'))

  it('is none where it is quoted beside a small change', () => {
    expect(edited(5, 6, ['const footer = `', '(End of file - total 2 lines)', '`'])).toBeUndefined()
  })

  it.each([(n) => `${n}: `, (n) => `${`${n}`.padStart(6)}\t`])('line numbers are a stand-in', (prefix) => {
    expect(written(OLD.map((line, i) => prefix(i + 1) + line)).kind).toBe('numbers')
  })

  it('is none in counts that are put before old lines', () => {
    expect(judge('plum\npear\nfig', { text: '10: plum\n25: pear\n7: fig' })).toBeUndefined()
  })

  it('is none in rows that have numbers of their own', () => {
    const list = (fruit) =>
      rows(fruit, 30)
        .map((line, i) => `${i + 1}: ${line}`)
        .join('\n')
    expect(judge(list('plum'), { text: list('pear') })).toBeUndefined()
  })
})

describe('content that is not in view', () => {
  const entries = Array.from({ length: 3000 }, (_, i) => [`key_${i}`, `text ${i}`])
  const json = JSON.stringify(Object.fromEntries(entries))
  const chapter = Array.from({ length: 18 }, (_, i) => `Part ${i}. ${'It was a long night. '.repeat(25)}`).join('\n\n')

  it('is a loss from 20 lines, or from 4 KB', () => {
    const blind = (file, text) => judge(file, { text }, file.slice(0, 2000))?.kind
    expect([blind(FILE, OLD.slice(0, 181).join('\n')), blind(FILE, OLD.slice(0, 180).join('\n'))]).toEqual([
      undefined,
      'unseen',
    ])
    expect([blind(json, '{}'), blind(chapter, 'The end.')]).toEqual(['unseen', 'unseen'])
  })

  it.each([
    ['spread over lines', json, JSON.stringify(Object.fromEntries(entries), null, 2)],
    ['in pieces', json, json.replace(/.{20000}/g, '$&\n[exit code: 0]\n')],
    ['before a formatter ran', FILE.replaceAll("'", '"').replaceAll(')', ');'), FILE],
    ['behind any prefix', FILE, FILE.replace(/^/gm, 'a1b2c3 (Ann Lee 2026-01-01) ')],
  ])('is in view if it was shown %s', (_title, file, view) => expect(judge(file, { text: 'x' }, view)).toBeUndefined())
})

it('an empty file is a loss by a file tool, and left to the later check for the shell', () => {
  const kinds = [{ text: '\n' }, { text: '', replaces: FILE }, { text: '', byShell: true }].map(
    (c) => judge(FILE, c)?.kind,
  )
  expect(kinds).toEqual(['empty', 'empty', undefined])
})

describe('whatever the file', () => {
  const files = fc.array(fc.oneof(fc.string(), fc.constantFrom(...SURE, ...LIKELY, ...OLD)), {
    minLength: 1,
    maxLength: 80,
    size: 'max',
  })
  const check = (property) => fc.assert(property, { seed: 15, numRuns: 200 })

  it('a change of line endings, BOM or order loses nothing', () =>
    check(
      fc.property(files, (lines) => {
        expect(judge(lines.join('\n'), { text: `\uFEFF${lines.toReversed().join('\r\n')}` }, '')).toBeUndefined()
      }),
    ))

  it('dropping some of the lines in view loses nothing', () =>
    check(
      fc.property(files, fc.nat(), (lines, at) => {
        const text = ['kept()', ...lines.slice(0, at % lines.length)].join('\n')
        expect(judge(lines.join('\n'), { text })).toBeUndefined()
      }),
    ))
})
