import { ToolCall } from '@dsh-lean-loop/core'
import { expect, it } from 'vitest'
import { isSame, outcomeOf } from './outcome.ts'

const outcome = (text, status = 'ok', command = './run', more = {}) =>
  outcomeOf(new ToolCall('id', 'bash', { command }), { text, status, needsRead: false, ...more })

it.each([
  ['2 failed in 1.31s', '2 failed in 12.07s'],
  ['[2026-11-03T09:15:02.120Z] denied', '[2026-11-04T10:00:59.001Z] denied'],
  ['403 (RequestId: 7f3a9c1e-52d4-4b1a-9c0e-0123456789ab)', '403 (RequestId: 11111111-2222-4333-8444-555555555555)'],
  ['x-request-id: AbCdEfGh', 'x-request-id: ZyXwVuTs'],
  ['overloaded, req_011CabcDEF', 'overloaded, req_022XyzQRS'],
  ['Randomized with seed 4821', 'Randomized with seed 17'],
  ['PYTHONHASHSEED=4821 failed', 'PYTHONHASHSEED=17 failed'],
  ['1798910634.123456 denied', '1798910635.654321 denied'],
  ['denied, jobId=12 req-7', 'denied, jobId=31207 req-22013'],
  ['cannot open /tmp/tmpa8x_k2/out', 'cannot open /tmp/tmp0qq9zz/out'],
  ['<Job at 0x7f3a9c1e52d4> (pid 812)', '<Job at 0x7f0000aa0010> (pid 90)'],
])('takes two failures for one: %s', (a, b) => {
  expect(isSame(outcome(a, 'exit'), outcome(b, 'exit'))).toBe(true)
})

it.each([
  ['2 failed, 5 passed', '1 failed, 6 passed'],
  ['coverage 71% is too low', 'coverage 74% is too low'],
  ['request 3 of 9 failed', 'request 4 of 9 failed'],
  ['invalid: 12', 'invalid: 11'],
  ['a.ts:12: type error', 'a.ts:40: type error'],
  ['12000000 rows are invalid', '11000000 rows are invalid'],
  ['FAILED test_parse_case_12', 'FAILED test_parse_case_13'],
  ['cannot open /tmp/work/a.txt', 'cannot open /tmp/work/b.txt'],
])('tells two failures apart: %s', (a, b) => {
  expect(isSame(outcome(a, 'exit'), outcome(b, 'exit'))).toBe(false)
})

it('keeps an id that the call itself names', () => {
  const missing = (id) => outcome(`no order with id ${id}`, 'exit', `./order ${id}`)
  expect(isSame(missing(1001), missing(1002))).toBe(false)
})

it('compares a success without its timings alone, and a look as it is', () => {
  expect(isSame(outcome('built in 120 ms'), outcome('built in 98 ms'))).toBe(true)
  expect(isSame(outcome('created id 41'), outcome('created id 42'))).toBe(false)
  expect(isSame(outcome('timeout = 5s', 'ok', 'cat a'), outcome('timeout = 9s', 'ok', 'cat a'))).toBe(false)
})

it('tells two screenshots with one caption apart', () => {
  const shot = (id) => outcome('Took a screenshot.', 'ok', './run', { attachments: [{ type: 'image', id }] })
  expect([isSame(shot('a'), shot('a')), isSame(shot('a'), shot('b'))]).toEqual([true, false])
})

it('finds a failure that only the output reports', () => {
  const failed = (text) => outcome(text).failed
  expect(
    ['Tests: 2 failed, 5 passed', 'TypeError: x is not a function', '{"error":"denied"}', 'HTTP/2 503'].every(failed),
  ).toBe(true)
  expect(['[09:15:02] ERROR no route', '{"ok":false}', 'cp: a: Permission denied'].every(failed)).toBe(true)
  expect(
    ['0 failed, 7 passed', 'Deleted 100 rows, errors: 0', '{"error":null}', 'wrote error.log'].filter(failed),
  ).toEqual([])
})
