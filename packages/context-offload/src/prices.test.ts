import { catalogOf } from '@dsh-lean-loop/core'
import { expect, it } from 'vitest'
import { chosenRatio, priceOf } from './prices.ts'

const listed = (provider, id, input, cacheRead, cacheWrite = 0) => ({
  provider,
  id,
  cost: { input, output: 5 * input, cacheRead, cacheWrite },
})
const catalog = catalogOf([
  listed('moonshot', 'kimi', 1, 0.2),
  listed('anthropic', 'claude-fable-5', 10, 1, 12.5),
  listed('reseller', 'deepseek-v4-flash', 0.1, 0.02),
  listed('plain', 'llama', 1, 0),
])

const routeOf = (name) => ({ provider: name.split('/')[0], model: name.split('/')[1] })
function price(name, settings = {}) {
  const found = priceOf(routeOf(name), { catalog, ...settings })
  return { ...found, ratio: Math.round((10 * found.miss) / found.hit) / 10 }
}

it.each([
  ['moonshot/kimi', { ratio: 5, miss: 1, output: 5, known: true, missesWhole: false }],
  ['gateway/kimi', { ratio: 5, known: true }],
  ['anthropic/claude-fable-5', { ratio: 12.5, miss: 12.5, cacheLifeSeconds: 300, missesWhole: true }],
  ['reseller/deepseek-v4-flash', { ratio: 5 }],
  ['deepseek-official/deepseek-v4-flash', { ratio: 50, miss: 0.3, output: 1.2, known: true }],
  ['gateway/DeepSeek-V4-Pro', { ratio: 30, known: true }],
  ['gateway/claude-next', { ratio: 12.5, known: false, missesWhole: true }],
  ['plain/llama', { ratio: 50, miss: 1, known: true }],
  ['local/mystery', { ratio: 50, known: false }],
])('prices %s', (name, expected) => expect(price(name)).toMatchObject(expected))

it("lets the user's first matching row override what it names", () => {
  const prices = [
    { model: 'MOON*', missPriceRatio: 8, cacheLifeSeconds: 60 },
    { model: '*', inputPrice: 2, outputPrice: 3 },
  ]
  expect(price('moonshot/kimi', { prices })).toMatchObject({ ratio: 8, miss: 1, output: 5, cacheLifeSeconds: 60 })
  expect(price('local/mystery', { prices })).toMatchObject({ ratio: 50, miss: 2, output: 3, known: true })
})

it('steers by missPriceRatio everywhere, but bills by it only where the price is unknown', () => {
  const settings = { missPriceRatio: 1 }
  expect(chosenRatio(routeOf('moonshot/kimi'), settings)).toBe(1)
  expect([price('moonshot/kimi', settings).ratio, price('local/mystery', settings).ratio]).toEqual([5, 1])
})

it("knows the life and the price of Claude's long cache", () => {
  const settings = { keepsCacheLong: () => true }
  expect(price('anthropic/claude-fable-5', settings)).toMatchObject({ ratio: 20, cacheLifeSeconds: 3600 })
  expect(price('moonshot/kimi', settings)).toEqual(price('moonshot/kimi'))
})
