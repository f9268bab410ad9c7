import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { call, HOST, recording } from '../fixtures.ts'
import { Meter } from './meter.ts'
import { needsOf } from './needs.ts'
import { Transcript } from './transcript.ts'

/** With its frame, each comes to 100 characters. The head has 1,000. */
const message = (letter, role = 'user') => ({ role, text: letter.repeat(84) })
const [task, result, other, placeholder] = ['t', 'r', 'o', 'p'].map((letter) => message(letter))
const [reply, nextReply] = ['a', 'b'].map((letter) => message(letter, 'assistant'))

function measure(moves, requests, price = {}) {
  const run = recording(moves)
  const meter = new Meter(() => price, needsOf(new Transcript(run).exchanges))
  return requests.map((messages, index) => meter.measure(run.steps[index], messages))
}

describe('the cache', () => {
  const sent = [task, reply, result, nextReply, other]
  const flushed = [task, reply, result, placeholder]
  const reused = (host, price) =>
    measure([{ host: { ...HOST, ...host } }, { host: { ...HOST, ...host } }], [sent, flushed], price)[1].reusedChars

  test('serves a request up to the first message that has changed', () => {
    expect(measure([{}, {}, {}], [[task], sent, flushed])).toMatchObject([
      { chars: 1100, reusedChars: 1000 },
      { chars: 1500, reusedChars: 1100 },
      { chars: 1400, reusedChars: 1300 },
    ])
  })

  test('also loses the result that a placeholder merges with', () => {
    expect(reused({ mergesUserTurns: true })).toBe(1200)
  })

  test('keeps only the head on a route that misses the whole history', () => {
    expect(reused({}, { missesWhole: true })).toBe(1000)
  })

  test('keeps nothing when the change moves a deferred system message to the head', () => {
    expect(reused({ defersHeadChange: true })).toBe(0)
  })

  test('never serves more than this request and the last have in common', () => {
    const request = fc.array(fc.constantFrom(task, reply, result), { maxLength: 8 })
    fc.assert(
      fc.property(fc.array(request, { maxLength: 8 }), fc.boolean(), (requests, mergesUserTurns) => {
        const moves = requests.map(() => ({ host: { ...HOST, mergesUserTurns } }))
        for (const [index, { chars, reusedChars }] of measure(moves, requests).entries()) {
          const [now, before] = [requests[index], requests[index - 1] ?? []]
          const count = (reusedChars - 1000) / 100
          expect(chars).toBe(1000 + 100 * now.length)
          expect(count).toBeLessThanOrEqual(Math.min(now.length, before.length))
          expect(now.slice(0, count)).toEqual(before.slice(0, count))
        }
      }),
      { seed: 13 },
    )
  })
})

/** What the second of two steps lacks, when it is sent these texts. */
const lack = (first, second, ...texts) =>
  measure([first, second], [[task], [task, ...texts.map((text) => ({ role: 'user', text }))]])[1]

const LINE = 'const greeting = "a line that is long enough"'
const read = call('read', { file_path: 'a.js' }, `1: ${LINE}`)
const edit = call('edit', { old_string: `{\n  ${LINE}\n` }, 'ok')

describe('a look-up', () => {
  test('fetches the source of an edit whose text has left the view, once', () => {
    expect(lack(read, { calls: [edit, edit] })).toMatchObject({
      edits: 2,
      rereads: 1,
      fetchedChars: read.result.length + 16,
    })
  })

  test("is not needed for text in a result, or in an earlier call's JSON", () => {
    for (const text of [read.result, JSON.stringify({ content: LINE })]) {
      expect(lack(read, edit, text)).toMatchObject({ edits: 1, fetchedChars: 0 })
    }
  })

  test('is not needed for text that was never shown', () => {
    expect(lack({ text: 'Hm.' }, edit)).toMatchObject({ edits: 0, fetchedChars: 0 })
  })

  test("is not needed for text that the host's summary had taken from the model", () => {
    const summary = { text: 'So far.', through: 1 }
    expect(lack(read, { summary, calls: [edit] }, summary.text)).toMatchObject({ edits: 0, fetchedChars: 0 })
  })

  test('searches for a made-up name that only hidden text held, and not for a plain word', () => {
    const listing = call('bash', { command: 'ls' }, 'parse_duration.py documentation'.padEnd(5000))
    const using = (word) => call('bash', { command: `true\n${word}` }, '')
    expect(lack(listing, using('parse_duration.py')).fetchedChars).toBe(2000)
    expect(lack(listing, using('parse_duration.py'), 'see parse_duration').fetchedChars).toBe(0)
    expect(lack(listing, using('documentation')).fetchedChars).toBe(0)
  })
})

describe('a hidden line', () => {
  const TROUBLE = 'TypeError: cannot read "total" after 12 ms'
  const run = call(
    'bash',
    { command: 'make' },
    `downloading a package with a long name\n\u001b[31m${TROUBLE}\u001b[0m\r\n`,
  )

  test('is one that reports trouble, or any of a file that was asked for', () => {
    expect(lack(run, {}, '[cut]')).toMatchObject({ dueLines: 1, hiddenLines: 1 })
    expect(lack({ ...run, arguments: '{"command":"cat log"}' }, {})).toMatchObject({ dueLines: 2, hiddenLines: 2 })
    expect(lack(read, {})).toMatchObject({ dueLines: 1, hiddenLines: 1 })
  })

  test('is not one that stands elsewhere, with another timing or line number', () => {
    expect(lack(run, {}, TROUBLE.replace('12', '345')).hiddenLines).toBe(0)
    expect(lack(read, {}, `a.js:70:  ${LINE}`).hiddenLines).toBe(0)
    const wrote = { role: 'assistant', text: JSON.stringify({ content: `\t${LINE}\n` }) }
    expect(measure([read, {}], [[], [wrote]])[1].hiddenLines).toBe(0)
  })
})
