import { expect, test } from 'vitest'
import { call, DEAD_END, reads, recording } from '../fixtures.ts'
import { toReport } from '../report.ts'
import { OURS, ROUTES } from '../rules.ts'
import { Trial } from '../trial.ts'
import { renderReport } from './terminal.ts'

const trial = await Trial.start(ROUTES.deepseek)
const session = async (id, moves) => ({ file: 'a.json', ...(await trial.run({ ...recording(moves), id })) })

test('refusals of one call share an entry that names each step', async () => {
  const sessions = [await session('stuck', [...Array(5).fill(DEAD_END), ...reads(1, 10), DEAD_END])]
  const text = renderReport(toReport({ prices: 'deepseek', sessions, skipped: [] }))
  expect(text).toContain('Would be refused in stuck\n  steps 3-5, 7: bash {"command":"cat missing"}\n    NO_PROGRESS: ')
  expect(text).toMatch(/1 session, 7 steps\. .* higher, and 4 of 7 calls would be refused/)
})

test('repeats in a healthy run are no waste, and refusing them counts against a detector', async () => {
  const sessions = [await session('good-1', Array(3).fill(DEAD_END)), await session('bad-1', Array(4).fill(DEAD_END))]
  const report = toReport({ prices: 'deepseek', sessions, skipped: [] }, ['good'])
  expect(report.totals.wastedCalls).toBe(2)
  expect(report.loops.at(-1)).toEqual({ rule: OURS, refused: 3, caught: 1, wrong: 0, inHealthyRuns: 1 })
  expect(renderReport(report)).toContain('in healthy runs')
})

test('recorded text cannot steer the terminal', async () => {
  const evil = 'a\u001b[2J\u009b31m\r\u202e\u0007b'
  const sessions = [await session(evil, Array(3).fill(call(evil, { evil }, 'The same answer as every time.')))]
  const text = renderReport(toReport({ prices: 'deepseek', sessions, skipped: [{ file: evil, reason: evil }] }))
  expect(text).toContain('step 3: a [2J')
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u)
})
