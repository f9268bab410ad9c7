import { describe, expect, it } from 'vitest'
import { ToolCall } from './call.ts'
import { changesOf } from './changes.ts'

const changes = (name, args) => changesOf(new ToolCall('id', name, args))
const texts = (name, command, more) =>
  Object.fromEntries(changes(name, { command, ...more }).map(({ path, text }) => [path, text.trimEnd()]))
const DOC = "<<'E'\none\ntwo\nE\n"

describe('the text that a command sends onto a file', () => {
  it.each([
    `cat > f ${DOC}`,
    `cp f f.bak && cat > f ${DOC}`,
    `export A=1; npm test; cat >| ./f ${DOC}`,
    "cat <<'E' | tee f > /dev/null\none\ntwo\nE",
    "cat <<'E' | sudo tee f\none\ntwo\nE",
    `F=f; cat > "$F" ${DOC}`,
    `C=$(cat ${DOC}); echo "$C" > f`,
    `cat > "$PWD/f" ${DOC}`,
    `dd of=f status=none ${DOC}`,
    `env LC_ALL=C cat > f ${DOC}`,
    `sudo -E tee f ${DOC}`,
    `cat > t ${DOC}install -m 644 t f; rm t`,
    `cp /dev/stdin f ${DOC}`,
    `cat > f.new ${DOC}mv f.new f`,
    `T=$(mktemp); cat > "$T" ${DOC}cp "$T" f`,
    `cat > t ${DOC}cat t > f; rm t`,
    `bash -c "cat > f ${DOC}"`,
    "sh <<'OUTER'\necho one | tee f\necho two >> f\nOUTER",
    `(cd sub && ls); cat > f ${DOC}`,
    '{ echo one; echo two; } > f',
    String.raw`echo -e 'one\ntwo' > f`,
    String.raw`printf '%s\n' one two > f`,
    String.raw`printf 'one\n' > f; printf '%s%b' t 'wo\n' >> f`,
    "cat > f <<< $'one\\ntwo'",
  ])('bash: %j', (command) => expect(texts('bash', command)).toEqual({ f: 'one\ntwo' }))

  it.each([
    "Set-Content -Path f -Value @'\none\ntwo\n'@",
    "@'\none\ntwo\n'@ | Set-Content f -Encoding utf8",
    '$c = "one`ntwo"; $c | Out-File -FilePath f',
    "Set-Content f 'one','two'",
    "'one' > f; Add-Content f two",
    '[IO.File]::WriteAllText("f", "one`ntwo")',
    '[IO.File]::WriteAllText("f", "one`ntwo", (New-Object Text.UTF8Encoding $false))',
    '[IO.File]::WriteAllText("f", "one`ntwo", [Text.UTF8Encoding]::new($false))',
    "'one','two' | Out-File t; Move-Item t f -Force",
  ])('pwsh: %j', (command) => expect(texts('pwsh', command)).toEqual({ f: 'one\ntwo' }))

  it('lands in the folder in which the command runs', () => {
    expect(texts('bash', 'cd b && echo x > ../c/f', { workdir: 'a' })).toEqual({ 'a/c/f': 'x' })
  })

  it.each([
    `cat >> f ${DOC}`,
    `cat > f ${DOC}cat rest >> f`,
    `cat > f ${DOC}mv f.bak f`,
    `cat - rest > f ${DOC}`,
    `sort > f ${DOC}`,
    `cat > "$X" ${DOC}`,
    'echo "$X" > f',
    'cat > f <<E\nnew\n$OLD\nE',
    "printf '%5s' x > f",
    'echo x 2> f',
  ])('is unknown in %j', (command) => expect(texts('bash', command)).toEqual({}))

  it.each([
    "$c = 'a'; Set-Content f $c.Replace('a', 'b')",
    "Set-Content f ('head' + (Get-Content f -Raw))",
    'Set-Content f "head`n$old"',
    "[IO.File]::WriteAllText('f', 'head' + $old)",
    "$a = 'head'; $b = 'tail'; [IO.File]::WriteAllText('f', $a + $b)",
    "$a = 'head'; [IO.File]::WriteAllText('f', $a+$old, $encoding)",
  ])('is unknown in pwsh %j', (command) => expect(texts('pwsh', command)).toEqual({}))

  it.each(['[ -f f ] || echo x > f', 'rm f; echo x > f', 'cd "$X"; echo x > f', 'mv f old && echo x > f'])(
    'is doubtful in %j',
    (command) => expect(changes('bash', { command })).toMatchObject([{ path: 'f', doubtful: true }]),
  )

  it('stays bounded when a script doubles it again and again', () => {
    const command = `echo x > a; ${'cat a a > b; cat b b > a; '.repeat(40)}`
    expect(texts('bash', command)).toEqual({})
  })
})

it('gives each hunk of a patch with its context', () => {
  const input = '*** Begin Patch\n*** Update File: a\n@@\n k\n-x\n+y\n@@ f()\n-z\n*** Add File: b\n+new\n*** End Patch'
  expect(changes('apply_patch', { input })).toMatchObject([
    { path: 'a', replaces: 'k\nx', text: 'k\ny' },
    { path: 'a', replaces: 'z', text: '' },
    { path: 'b', text: 'new' },
  ])
})
