import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { printable } from './printable.ts'

test('escapes are shown, and lines and tabs stay', () => {
  expect(printable('a\u001b[2J\tb\n\u009b\u202e好')).toBe('a\\u001b[2J\tb\n\\u009b\\u202e好')
})

test('JSON keeps its meaning', () => {
  const text = fc.string({ unit: fc.constantFrom('\\', '"', 'u', '\u001b', '\u007f', '\u009b', '\u202e', '\n') })
  fc.assert(
    fc.property(text, (value) => JSON.parse(printable(JSON.stringify({ value }, null, 2))).value === value),
    { seed: 13 },
  )
})
