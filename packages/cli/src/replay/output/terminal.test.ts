import { expect, test } from 'vitest'
import { call, DEAD_END, reads, recording } from '../fixtures.ts'
import { toResults } from '../results.ts'
import { OURS } from '../rules.ts'
import { Trial } from '../trial.ts'
import { renderResults } from './terminal.ts'

const trial = new Trial({ peers: false })
const session = async (id, moves) => ({ file: 'a.json', ...(await trial.run({ ...recording(moves), id })) })
const render = (...sessions) => renderResults(toResults({ sessions, skipped: [] }))

test('refusals of one call share an entry that names each step', async () => {
  const text = render(await session('stuck', Array(5).fill(DEAD_END)))
  expect(text).toContain('What would have happened in stuck\n  steps 3-5, bash: cat missing\n    NO_PROGRESS: Refused')
  expect(text).toMatch(
    /1 session, 5 steps, made without .* of the whole bill \(\$[\d.]+ of \$[\d.]+\).* 3 calls refused/,
  )
})

test('money leaves out the sessions whose price is unknown, and says so', async () => {
  const known = await session('a', reads(2, 100))
  const text = render(known, await session('b', [{ text: 'Yes.', route: { provider: 'mine', model: 'home-made' } }]))
  expect(text).toContain('in the 1 with a known price')
  expect(text).toMatch(/no price is known: mine\/home-made/)
  expect(toResults({ sessions: [known], skipped: [] }).replayed.dollars.bill).toBe(known.cost.bill)
})

test('the median is that of the sessions, and the whole bill moves less than the input bill', async () => {
  const moves = (count) => reads(count, 8000).map((read) => ({ calls: [read], text: 'x'.repeat(200) }))
  const sessions = [await session('a', moves(2)), await session('b', moves(3)), await session('c', moves(160))]
  const results = toResults({ sessions, skipped: [] })
  const { bill, wholeBill, medianBill } = results.offload.at(-1)
  expect(medianBill).toBeCloseTo(results.sessions.map((row) => row.bill).sort()[1], 9)
  expect(bill).toBeLessThan(wholeBill)
  expect(wholeBill).toBeLessThan(1)
  expect(results.replayed).toMatchObject({ bill: expect.closeTo(bill, 9), wholeBill: expect.closeTo(wholeBill, 9) })
})

test('repeats in a healthy run are no waste, and stepping in there counts against a detector', async () => {
  const sessions = [await session('good-1', Array(3).fill(DEAD_END)), await session('bad-1', Array(4).fill(DEAD_END))]
  const results = toResults({ sessions, skipped: [] }, ['good'])
  expect(results.totals.wastedCalls).toBe(2)
  expect(results.loops.at(-1)).toEqual({ rule: OURS, refused: 3, noticed: 0, caught: 1, wrong: 0, inHealthyRuns: 1 })
  expect(renderResults(results)).toContain('in healthy runs')
})

test('recorded text cannot steer the terminal', async () => {
  const evil = 'a\u001b[2J\u009b31m\r\u202e\u0007b'
  const repeated = Array(3).fill(call(evil, { evil }, 'The same answer as every time.'))
  const sessions = [await session(evil, [...repeated, { text: 'Done.', route: { provider: 'p', model: evil } }])]
  const text = renderResults(toResults({ sessions, skipped: [{ file: evil, reason: evil }] }))
  expect(text).toContain('step 3, a [2J')
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u)
})
