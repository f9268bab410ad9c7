import { expect, it } from 'vitest'
import { TokenRate } from './token-rate.ts'

it('starts at four characters a token, follows large changes, and is not swayed by small or contrary ones', () => {
  const rate = new TokenRate()
  expect(rate.tokensPerChar).toBe(0.25)
  rate.add(30_000, 18_000)
  for (let step = 0; step < 100; step++) rate.add(50, 120)
  rate.add(9000, -40_000)
  expect(rate.tokensPerChar).toBeCloseTo(0.6, 2)
})
