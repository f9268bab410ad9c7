import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { parametersOf, parseShell } from './shell.ts'

const parse = (script) => parseShell(script, 'pwsh')
const last = (script) => parse(script).at(-1)

it.each([
  [String.raw`src\a.txt`, String.raw`src\a.txt`],
  [String.raw`"C:\my dir\"`, 'C:\\my dir\\'],
  ["'it''s $x'", "it's $x"],
  ['"say ""hi""`n`$5"', 'say "hi"\n$5'],
  ["@'\r\n$a 'b'\r\n c\r\n'@", "$a 'b'\r\n c"],
  ["@'\n'@", ''],
  ['@"\nsay "hi" `$1\n"@', 'say "hi" $1'],
  ["'a', 'b'", 'a\nb'],
  ["@(\n'a'\n'b'\n)", 'a\nb'],
  ['`\n  a # why', 'a'],
])('reads the argument %j', (written, value) => {
  expect(parse(`Write-Host ${written}`).at(-1)).toMatchObject({ program: 'write-host', args: [value], literal: true })
})

it('takes an expression for the output of its value, and resolves aliases', () => {
  const [text, save] = parse("@'\none\n'@ |\n  sc a.txt")
  expect(text).toMatchObject({ program: 'write-output', args: ['one'], literal: true })
  expect(save).toMatchObject({ program: 'set-content', args: ['a.txt'], pipedFrom: text })
  expect(last('sc.exe query').program).toBe('sc')
  expect(last(String.raw`& "C:\Program Files\Git\git.exe" status`)).toMatchObject({ program: 'git', args: ['status'] })
})

it('fills in variables, in any letter case, and no member of one', () => {
  expect(last(String.raw`$Dir='src'; $c = "x"; Set-Content $dir\a.ts "$C!"`).args).toEqual([String.raw`src\a.ts`, 'x!'])
  expect(last("$f = 'a'; gc $f.Length").literal).toBe(false)
  expect(last("$f = 'a'; if ($x) { $f = 'b' }; gc $f")).toMatchObject({ args: ['$f'], literal: false })
})

it('finds redirections to files', () => {
  expect(last('git diff 2>&1 >> out.txt 2>$null').outputs).toEqual([
    { path: 'out.txt', append: true, stdout: true, literal: true },
  ])
})

it('takes a method that may act for a command', () => {
  const commands = parse("[System.IO.File]::WriteAllText('a.ts', 'one', [Text.Encoding]::UTF8)")
  expect(commands.find(({ program }) => program === '[io.file]::writealltext').args.slice(0, 2)).toEqual([
    'a.ts',
    'one',
  ])
})

it('follows the directory', () => {
  expect(last('Set-Location -Path app; cd src; ls').directory).toBe('app/src')
})

it('binds named, shortened and positional parameters', () => {
  const bound = (script) => Object.fromEntries(parametersOf(last(script), ['path', 'value']))
  expect(bound('sc -Enc utf8 -NoNewline a.txt one')).toEqual({
    enc: 'utf8',
    nonewline: '',
    path: 'a.txt',
    value: 'one',
  })
  expect(bound('sc one -LiteralPath:a.txt -Force:$false')).toEqual({ path: 'a.txt', value: 'one' })
})

it.each(["gc 'a", 'gc (a', 'gc a)', '@"\nopen', '('.repeat(5000)])('gives up on a broken script, case %#', (script) => {
  expect(parse(script)).toMatchObject([{ program: '' }])
})

it('ends, without throwing, on any text', () => {
  const part = fc.constantFrom(
    ...'a $x = | ; & , ( ) { } @ \' " ` # <# > . :: [ ] if -Path $('.split(' '),
    ' ',
    '\n',
    '\r',
  )
  const property = fc.property(fc.array(part, { maxLength: 20 }), (parts) => Array.isArray(parse(parts.join(''))))
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

it('knows that the body of a try runs, and that its catch may not', () => {
  expect(parse('try { a } catch { b }').map(({ conditional }) => conditional)).toEqual([false, true])
})
