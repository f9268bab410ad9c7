import type { Route } from '@dsh-lean-loop/core'
import { z } from 'zod'
import { matches } from './pattern.ts'

const HOUR = 3600

export const Price = z.strictObject({
  model: z.string().min(1).describe('A pattern for `provider/model`, in which `*` is any text.'),
  missPriceRatio: z.number().min(1),
  cacheLifeSeconds: z
    .number()
    .positive()
    .default(24 * HOUR),
})

export type Price = z.output<typeof Price>

/** Dear misses and a cache that stays warm: the assumptions under which offload flushes least. */
const CAUTIOUS: Price = { model: '*', missPriceRatio: 50, cacheLifeSeconds: 72 * HOUR }

/** List prices of November 2026. The first match applies. */
export const PRICES: readonly Price[] = [
  { model: '*/*deepseek*pro*', missPriceRatio: 30, cacheLifeSeconds: 72 * HOUR },
  { model: '*/*deepseek*', missPriceRatio: 50, cacheLifeSeconds: 72 * HOUR },
  { model: '*/*claude*', missPriceRatio: 12.5, cacheLifeSeconds: 300 },
  { model: '*/*gpt-5*', missPriceRatio: 10, cacheLifeSeconds: 24 * HOUR },
  CAUTIOUS,
]

export interface PriceSettings {
  readonly prices?: readonly Price[]
  readonly missPriceRatio?: number
}

export function priceOf({ provider, model }: Route, { prices = [], missPriceRatio }: PriceSettings = {}): Price {
  const price = [...prices, ...PRICES].find((row) => matches(row.model, `${provider}/${model}`)) ?? CAUTIOUS
  return missPriceRatio === undefined ? price : { ...price, missPriceRatio }
}
