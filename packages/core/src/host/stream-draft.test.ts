import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { draftOf, isUnreadable, standIn } from './stream-draft.ts'

const CALLS = { kind: 'tool-calls' }
const LIMIT = { kind: 'max-tokens' }
const MALFORMED = { kind: 'error', failure: { code: 'MALFORMED_RESPONSE', message: '' } }

/** One call as an adapter streams it, and then hands it on. */
const stream = (streamed, given, reason) => [
  { type: 'block-start', index: 0, blockType: 'tool-call' },
  { type: 'tool-call-delta', index: 0, id: 'a', name: 'write', argumentsDelta: streamed },
  { type: 'block-end', index: 0, block: { type: 'tool-call', id: 'a', name: 'write', arguments: given } },
  { type: 'finish', reason },
]
const callIn = (...args) => draftOf(stream(...args)).calls[0]

describe("a call's arguments", () => {
  it.each([
    ['a raw line break', '{"a":"x\ny"}', '{"a":"x\\ny"}'],
    ['a wrong escape', '{"a":"\\d"}', '{"a":"\\\\d"}'],
    ['text after the last brace', '{"a": 1}}', '{"a":1}'],
    ['no deltas', '', '{"a":1}'],
    ['no arguments', '', ''],
  ])("are the adapter's after %s", (_, streamed, given) => {
    expect(callIn(streamed, given, CALLS).raw).toBe(given)
    expect(isUnreadable(callIn(streamed, given, CALLS))).toBe(false)
  })

  it.each([
    ['{"a":"say "hi""}', '{"a":"say "}'],
    ['{"a":"half', '{"a":"half"}'],
    ['{"a":"half', '{}'],
    ['[1]', '{}'],
  ])('stay %s where the adapter makes %s of them', (streamed, given) => {
    expect(callIn(streamed, given, CALLS)).toEqual({ name: 'write', raw: streamed })
    expect(isUnreadable(callIn(streamed, given, CALLS))).toBe(true)
  })

  it.each(['', '{}', '{"a":1}'])(
    'are unreadable at the limit if none was streamed, and the adapter has %j',
    (given) => {
      expect(isUnreadable(callIn('', given, LIMIT))).toBe(true)
    },
  )

  it('are unreadable wherever the limit cuts them, whatever the adapter closes', () => {
    const args = fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 }).map((value) => JSON.stringify(value))
    fc.assert(
      fc.property(args, fc.nat(), (raw, at) =>
        [raw, '{}'].every((given) => isUnreadable(callIn(raw.slice(0, at % raw.length), given, LIMIT))),
      ),
      { seed: 16, numRuns: 500 },
    )
  })
})

it.each([true, false])('a logged call with a stand-in reads as it was sent, cut: %s', (cut) => {
  const raw = '{"file_path":"a.ts","content":"ha'
  expect(Object.values(JSON.parse(standIn(raw, cut)))).toEqual(['a.ts'])
  expect(draftOf(stream(raw, standIn(raw, cut), CALLS))).toMatchObject({ calls: [{ raw }], atLimit: cut })
})

describe('a failed request', () => {
  it('is a reply if it failed only for the JSON of a call', () => {
    expect(callIn('{"a"', '{"a"', MALFORMED).raw).toBe('{"a"')
  })

  it('is otherwise left to the host', () => {
    const transport = { kind: 'error', failure: { code: 'TRANSPORT', message: '' } }
    expect(draftOf(stream('{"a"', '{"a"', transport))).toBeUndefined()
    expect(draftOf(stream('{}', '{}', MALFORMED))).toBeUndefined()
    expect(draftOf(stream('{"a"', '{"a"', MALFORMED).toSpliced(2, 1))).toBeUndefined()
  })
})
