import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { recording } from '../fixtures.ts'
import { ROUTES } from '../rules.ts'
import { Tariff } from './tariff.ts'

/** A dollar for a token that hits. */
const PRICE = { hit: 1e6, miss: 1e7, output: 4e7, cacheLifeSeconds: 300 }

/** Requests that each add 8,000 characters to a head of 4,000. */
function stock(...moves) {
  const requests = recording(moves).steps.map((step, index) => ({
    step,
    chars: 4000 + 8000 * (index + 1),
    reusedChars: 4000 + 8000 * index,
    fetchedChars: 0,
  }))
  return { requests, tariff: new Tariff(requests, () => PRICE) }
}

const counted = (promptTokens, cachedTokens) => ({ usage: { promptTokens, cachedTokens, outputTokens: 7 } })

test('without counts a token is four characters, and the cache lasts for its life and on one model', () => {
  const { requests, tariff } = stock({ time: 1000 }, { time: 301_000 }, { time: 602_000 }, { route: ROUTES.claude })
  expect(requests.map((request) => tariff.tokensOf(request))).toMatchObject([
    { hit: 1000, miss: 2000 },
    { hit: 3000, miss: 2000 },
    { hit: 0, miss: 7000 },
    { hit: 0, miss: 9000 },
  ])
})

test('a stock request is billed exactly as it was counted', () => {
  const counts = fc.array(fc.tuple(fc.nat(1e5), fc.integer({ min: 1, max: 1e5 })), { maxLength: 6 })
  fc.assert(
    fc.property(counts, (tokens) => {
      const { requests, tariff } = stock(...tokens.map(([hit, miss]) => counted(hit + miss, hit)))
      expect(requests.map((request) => tariff.tokensOf(request))).toEqual(
        tokens.map(([hit, miss]) => ({ hit, miss, output: 7 })),
      )
    }),
    { seed: 13 },
  )
})

test.each([
  ['a warm cache', 3000, { hit: 2000, miss: 4000 }],
  ['a cache that had expired', 0, { hit: 0, miss: 6000 }],
  ['a provider that reports no hits', undefined, { hit: 0, miss: 6000 }],
])("text that a rule removes is saved at the session's own rate of tokens, with %s", (_, cached, expected) => {
  // The added text has a token for every two characters.
  const { requests, tariff } = stock(counted(3000, 0), counted(7000, cached))
  expect(tariff.tokensOf({ ...requests[1], chars: 18_000, reusedChars: 10_000 })).toMatchObject(expected)
})

test('output is billed, and a look-up as one more request with what it fetches', () => {
  const { requests, tariff } = stock({ text: 'x'.repeat(40) })
  expect(tariff.charge(requests[0])).toMatchObject({ input: 21_000, lookUp: 0, output: 400 })
  expect(tariff.charge({ ...requests[0], fetchedChars: 400 })).toMatchObject({ input: 25_000, lookUp: 4000 })
})
