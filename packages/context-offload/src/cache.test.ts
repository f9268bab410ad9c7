import { expect, it } from 'vitest'
import { Cache } from './cache.ts'

const PRICE = { cacheLifeSeconds: 300 }
const ROUTE = { provider: 'p', model: 'm' }
const [HIT, NO_HIT, SILENT] = [
  { promptTokens: 9, cachedTokens: 8 },
  { promptTokens: 9, cachedTokens: 0 },
  { promptTokens: 9 },
]

function after(usages, { unchanged = true, secondsApart = 1 } = {}) {
  const cache = new Cache()
  for (const [i, usage] of usages.entries())
    cache.note({ time: i * secondsApart * 1000, request: { route: ROUTE, usage } }, PRICE, unchanged)
  return cache
}

it('is cold after its life, and for another model', () => {
  const cache = after([HIT])
  const cold = [299_000, 301_000].map((time) => cache.isCold(ROUTE, PRICE, time))
  expect([...cold, cache.isCold({ ...ROUTE, model: 'other' }, PRICE, 0)]).toEqual([false, true, true])
})

it.each([NO_HIT, SILENT])(
  'is absent after three requests that should have hit and said %j, until one hits',
  (usage) => {
    const misses = Array(4).fill(usage)
    expect([misses.slice(1), misses, [...misses, HIT]].map((each) => after(each).isAbsent)).toEqual([
      false,
      true,
      false,
    ])
  },
)

it('learns nothing from misses that were due, or from a provider that counts nothing', () => {
  const misses = Array(9).fill(NO_HIT)
  const caches = [after(misses, { unchanged: false }), after(misses, { secondsApart: 400 }), after(Array(9))]
  expect(caches.map(({ isAbsent }) => isAbsent)).toEqual([false, false, false])
})
