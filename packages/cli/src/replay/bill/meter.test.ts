import { expect, test } from 'vitest'
import { call, recording } from '../fixtures.ts'
import { Meter } from './meter.ts'
import { needsOf } from './needs.ts'
import { transcriptOf } from './transcript.ts'

const PRICE = { model: '*', missPriceRatio: 10, cacheLifeSeconds: 300 }
const HEAD = 1000
/** With its frame, each comes to 100 characters. */
const [a, b, c] = ['a', 'b', 'c'].map((letter) => ({ text: letter.repeat(84) }))

function bill(moves, ...requests) {
  const run = recording(moves)
  const meter = new Meter(PRICE, HEAD, needsOf(transcriptOf(run)))
  for (const [index, messages] of requests.entries()) meter.bill(run.steps[index], messages)
  return meter.readings
}

test('a request pays the hit price up to the first message that has changed', () => {
  expect(bill([{}, {}, {}], [a], [a, b], [c, b])).toMatchObject([
    { chars: 1100, cost: 1000 + 1000, flushed: false },
    { chars: 1200, cost: 1100 + 1000, flushed: false },
    { chars: 1200, cost: 1000 + 2000, flushed: true },
  ])
})

test('a cache that has outlived its life gives no hit', () => {
  const readings = bill([{ time: 1000 }, { time: 301_000 }, { time: 602_000 }], [a], [a], [a])
  expect(readings.map(({ cost }) => cost)).toEqual([2000, 1100, 11_000])
})

const LINE = 'const greeting = "a line that is long enough"'
const read = call('read', { file_path: 'a.js' }, `1: ${LINE}`)
const edit = call('edit', { old_string: `{\n  ${LINE}\n` }, 'ok')

test('an edit of text that has left the view costs a request and its source, once', () => {
  const [, lost] = bill([read, edit], [a], [a])
  expect(lost).toMatchObject({ edits: 1, rereads: 1, cost: 2 * 1100 + 10 * read.result.length })
  expect(bill([read, { calls: [edit, edit] }], [a], [a])[1]).toMatchObject({ edits: 2, rereads: 1 })
})

test("text is in view in a result, and in an earlier call's JSON", () => {
  for (const text of [read.result, JSON.stringify({ content: LINE })]) {
    expect(bill([read, edit], [a], [a, { text }])[1]).toMatchObject({ edits: 1, rereads: 0 })
  }
})

test('an edit of text that was never shown does not count', () => {
  expect(bill([edit], [a])).toMatchObject([{ edits: 0, rereads: 0 }])
})
