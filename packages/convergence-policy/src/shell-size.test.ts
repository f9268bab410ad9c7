import { expect, it } from 'vitest'
import { findOversize } from './shell-size.ts'

const LIMITS = { commandBytes: 4096, inlineScriptBytes: 512 }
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
  expect(findOversize(script, LIMITS)).toMatchObject({ part: 'inline script', bytes: 513 })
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
  expect(findOversize(script, LIMITS)).toBeUndefined()
})

it('measures the command in UTF-8 bytes', () => {
  expect(findOversize(`echo ${'x'.repeat(4091)}`, LIMITS)).toBeUndefined()
  expect(findOversize(`echo ${'中'.repeat(1364)}`, LIMITS)).toEqual({ part: 'command', bytes: 4097, limit: 4096 })
})
