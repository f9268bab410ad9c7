import { expect, it } from 'vitest'
import { parseShell } from './shell.ts'

const last = (script) => parseShell(script).at(-1)

it('fills in the variables that the script has set to known text', () => {
  expect(last('export D=src; F=a.ts; cat > "$D/$F"').outputs).toEqual([
    { path: 'src/a.ts', append: false, stdout: true, literal: true },
  ])
  expect(last(`C=$(cat <<'E'\none\nE\n); echo "$C"`)).toMatchObject({ args: ['one'], literal: true })
  expect(last(`read -r -d '' C <<'E'\none\ntwo\nE\necho "$C"`).args).toEqual(['one\ntwo'])
})

it.each([
  'F=$(mktemp); cat $F',
  'F=a; for F in *; do :; done; cat $F',
  'F=a; if true; then F=b; fi; cat $F',
  '(F=a); cat $F',
  'F=a true; cat $F',
  'F=a; read F; cat $F',
])('leaves a variable as written when its value is in doubt: %s', (script) => {
  expect(last(script)).toMatchObject({ args: ['$F'], literal: false })
})

it('does not let variables grow a script without bound', () => {
  expect(last(`a=xx;${'a=$a$a;'.repeat(60)} echo $a`).literal).toBe(false)
})

it('gives the text of a heredoc as the command gets it', () => {
  expect(last('N=1; cat <<-E\n\t$N $HOME \\$x\n\tE').heredoc).toBe('1 $HOME $x\n')
  expect(last('cat <<E\ncosts \\$5\nE').heredoc).toBe('costs $5\n')
  expect(last("cat <<'E'\n$N \\$x\nE").heredoc).toBe('$N \\$x\n')
  expect(last('cat <<< "one"').heredoc).toBe('one\n')
  expect(last('cat <<E\n$(date)\nE').heredoc).toBeUndefined()
})

it('reads a long heredoc whose text looks like substitutions', () => {
  const text = "$('#row').hide()\n".repeat(10_000)
  expect(last(`cat > a.js <<'E'\n${text}E`).heredoc).toBe(text)
})

it('links a pipeline, and lists a substitution before its command', () => {
  const [date, echo, tee] = parseShell('echo $(date) | tee log')
  expect([date.captured, echo.captured, echo.pipedFrom, tee.pipedFrom]).toEqual([true, false, undefined, echo])
})

it("opens a group's file once, and has its commands add to it", () => {
  const commands = parseShell('{ echo a; ls | sort; } > out')
  expect(commands.map(({ program, outputs }) => [program, outputs[0]?.append])).toEqual([
    [':', false],
    ['echo', true],
    ['ls', undefined],
    ['sort', true],
  ])
})

it.each([
  ['cd a && cd b; ls', 'a/b'],
  ['(cd a; ls); ls', ''],
  ['cd a || exit 1; ls', 'a'],
  ['cd $X; ls', undefined],
  ['cd a; cd -; ls', undefined],
  ['[ -d a ] && cd a; ls', undefined],
])('follows the directory: %s', (script, directory) => {
  expect(last(script).directory).toBe(directory)
})

it('marks what may not run', () => {
  const conditional = (script) => last(script).conditional
  expect(['a && b', 'a; b', 'a || exit; b'].filter(conditional)).toEqual([])
  expect(parseShell('a && b || c').map((each) => each.conditional)).toEqual([false, true, true])
  expect(['a || b', '[ -f a ] && b', 'if a; then b; fi', 'f() { b; }'].every(conditional)).toBe(true)
})
