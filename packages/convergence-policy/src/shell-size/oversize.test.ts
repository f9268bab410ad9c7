import { ToolCall } from '@dsh-lean-loop/core'
import { expect, it } from 'vitest'
import { findOversize, findUnstartable } from './oversize.ts'

const LIMITS = { commandBytes: 4096, inlineScriptBytes: 512 }
const shell = (command, name = 'bash') => new ToolCall('id', name, { command })
const long = 'x'.repeat(513)

it.each([
  `python -c "${long}"`,
  `cd app && /usr/bin/python3.12 -W ignore -uc '${long}'`,
  `FOO=1 timeout 5 uv run python -c "${long}" | tail`,
  `echo "$(node -e '${long}')"`,
  `node --input-type=module --eval='${long}'`,
  `pwsh.exe -NoProfile -ExecutionPolicy Bypass -Command "${long}"`,
  `perl -pe '${long}' file`,
  `python3 -c "print('${'x'.repeat(504)}')"`,
  `bash -lc '${long}'`,
  `python -c "${'中'.repeat(171)}"`,
])('finds a long inline script, case %#', (script) => {
  expect(findOversize(shell(script), LIMITS)).toMatchObject({ part: 'inline script', size: 513 })
})

it.each([
  `python -c "${'x'.repeat(512)}"`,
  `python - <<'END'\n${long}\nEND`,
  `cat > note.md <<'END'\nnode -e "${long}"\nEND`,
  `python tool.py -c "${long}"`,
  `python -m pytest -c "${long}"`,
  `echo python -c "${long}" > note.txt`,
  `git commit -m "${long}"`,
  `grep node -e "${long}"`,
])('passes what is no long inline script, case %#', (script) => {
  expect(findOversize(shell(script), LIMITS)).toBeUndefined()
})

it('measures the command in UTF-8 bytes', () => {
  expect(findOversize(shell(`echo ${'x'.repeat(4091)}`), LIMITS)).toBeUndefined()
  expect(findOversize(shell(`echo ${'中'.repeat(1364)}`), LIMITS)).toMatchObject({
    part: 'command',
    size: 4097,
    limit: 4096,
  })
})

it('reads an inline script in PowerShell by its own rules of quoting', () => {
  expect(findOversize(shell(`.venv\\Scripts\\python.exe -c @'\n${long}\n'@`, 'pwsh'), LIMITS)).toMatchObject({
    size: 513,
  })
})

it('knows what each system cannot start', () => {
  const unstartable = (text, platform) => findUnstartable(shell(text), platform) !== undefined
  expect([131_071, 131_072].map((size) => unstartable('x'.repeat(size), 'linux'))).toEqual([false, true])
  expect([32_767, 32_768].map((size) => unstartable('中'.repeat(size), 'win32'))).toEqual([false, true])
  expect(unstartable('x'.repeat(200_000), 'darwin')).toBe(false)
})
