import { expect, test } from 'vitest'
import { call, recording } from '../fixtures.ts'
import { attemptsOf } from './attempts.ts'
import { DETECTORS } from './detectors.ts'

/** A letter is a command, and a capital one fails. */
const turnOf = (letters, resultOf = (letter) => letter) =>
  attemptsOf(
    recording(
      [...letters].map((letter, at) => call('run', { letter }, resultOf(letter, at), { isError: letter < 'a' })),
    ).steps,
  )

/** The number of the call at which the detector first steps in, or 0. */
const first = (name, turn) => 1 + turn.findIndex((_, at) => DETECTORS[name](turn, at))

test.each([
  ['same error twice', { AAA: 3, aaaa: 0 }],
  ['OpenCode, Cline, DSH (3 alike)', { aaa: 3, aabaab: 0 }],
  ['Gemini CLI', { aaaaa: 5, ababababab: 10, aaaab: 0 }],
  ['OpenHands', { aaaaa: 5, abababa: 7, abcabcabcabc: 0 }],
  ['Hermes (cycles)', { aaaa: 4, abcabcabca: 10, abcabcabcd: 0 }],
])('%s steps in where its defaults say', (name, expected) => {
  for (const [letters, number] of Object.entries(expected)) expect(first(name, turnOf(letters)), letters).toBe(number)
})

test('only the detectors that ignore results stop fresh output', () => {
  const polling = turnOf('aaaaaa', (_letter, at) => `${at}%`)
  expect(Object.keys(DETECTORS).filter((name) => first(name, polling))).toEqual([
    'OpenCode, Cline, DSH (3 alike)',
    'Gemini CLI',
  ])
})

test('a call is wasted after two like it among the last 12, whatever its description', () => {
  const wasted = (turn) => turn.at(-1).wasted
  expect(wasted(turnOf('aabcdefghijka'))).toBe(true)
  expect(wasted(turnOf('aabcdefghijkla'))).toBe(false)
  const reworded = ['One', 'Two', 'Three'].map((description) => call('bash', { command: 'ls', description }, 'a'))
  expect(wasted(attemptsOf(recording(reworded).steps))).toBe(true)
})
