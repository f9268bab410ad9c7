import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { bestStart } from './payback.ts'

const LIMITS = { flushChars: 20_000, maxUnitsPerFlush: 400 }
const RICH = { missPriceRatio: 50, requests: 1000, bill: 1e9, billWithout: 1e9 }

/** Releasing 100,000 characters ahead of 20,000 that stay costs 880,000, which takes 8.8 requests to win back. */
const decide = ({ waited = 100, ...costs } = {}, limits = LIMITS) =>
  bestStart([{ cut: 0, saving: 100_000, waited }], { ...RICH, cachedChars: 120_000, ...costs }, limits)

it('flushes when it pays, has been waited for, and can be afforded', () => expect(decide()).toBe(0))

it('waits while too few further requests can be expected', () => {
  expect([decide({ requests: 10 }), decide({ requests: 60 })]).toEqual([undefined, 0])
})

it('waits until carrying the backlog has cost as much as the flush will', () => {
  expect([decide({ waited: 8 }), decide({ waited: 9 })]).toEqual([undefined, 0])
})

it('never puts a session more than a few percent behind, however well the flush would pay later', () => {
  expect(decide({ bill: 10e6, billWithout: 10e6 })).toBeUndefined()
  expect(decide({ bill: 15e6, billWithout: 15e6 })).toBe(0)
})

it('stakes less in a young session', () => {
  const bills = { bill: 15e6, billWithout: 15e6 }
  expect([decide({ ...bills, requests: 45 }), decide({ ...bills, requests: 65 })]).toEqual([undefined, 0])
})

it('may stake what has been saved, and counts what has been lost', () => {
  expect(decide({ bill: 9e6, billWithout: 10e6 })).toBe(0)
  expect(decide({ bill: 16e6, billWithout: 15e6 })).toBeUndefined()
})

it('flushes at once when the cache is cold, even in a session that is behind', () => {
  expect(decide({ cachedChars: -Infinity, requests: 1, waited: 0, bill: 2, billWithout: 1 })).toBe(0)
})

it('leaves a backlog under flushChars', () => expect(decide({}, { ...LIMITS, flushChars: 100_001 })).toBeUndefined())

it('starts after a small unit that would make much that stays a miss', () => {
  const candidates = [
    { cut: 0, saving: 2000, waited: 100 },
    { cut: 80_000, saving: 100_000, waited: 100 },
  ]
  expect(bestStart(candidates, { ...RICH, cachedChars: 200_000 }, LIMITS)).toBe(1)
})

it('waits for a better flush that it can nearly afford', () => {
  const candidates = [
    { cut: 0, saving: 30_000, waited: 100 },
    { cut: 32_000, saving: 100_000, waited: 100 },
  ]
  const start = (bill) => bestStart(candidates, { ...RICH, cachedChars: 152_000, bill, billWithout: bill }, LIMITS)
  expect([start(13e6), start(14e6)]).toEqual([undefined, 0])
})

it('prices only the units that one flush can take', () => {
  const candidates = Array.from({ length: 100 }, (_, i) => ({ cut: i * 10_000, saving: 10_000, waited: 200 - i }))
  const start = (maxUnitsPerFlush) =>
    bestStart(candidates, { ...RICH, cachedChars: 1_010_000 }, { ...LIMITS, maxUnitsPerFlush })
  expect([start(400), start(10)]).toEqual([0, 90])
})

it('leaves no session dearer by 8% if it ends right after the flush', () => {
  const units = fc.array(fc.record({ saving: fc.nat(50_000), stays: fc.nat(9000), waited: fc.nat(300) }), {
    minLength: 1,
  })
  const property = fc.property(units, fc.integer({ min: 2, max: 120 }), fc.nat(5e7), (all, ratio, bill) => {
    let cachedChars = 0
    const candidates = all.map(({ saving, stays, waited }) => {
      cachedChars += saving + stays
      return { cut: cachedChars - saving - stays, saving, waited }
    })
    const start = bestStart(
      candidates,
      { ...RICH, missPriceRatio: ratio, cachedChars, bill, billWithout: bill },
      LIMITS,
    )
    const flushed = all.slice(start ?? Infinity)
    const extra = flushed.reduce((sum, { saving, stays }) => sum + (ratio - 1) * stays - saving, 0)
    expect(extra).toBeLessThanOrEqual(0.08 * bill)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
