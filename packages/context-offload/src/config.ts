import { section } from '@dsh-lean-loop/core'
import { z } from 'zod'
import { PriceRow } from './prices.ts'

export const Config = section({
  enabled: z.boolean().default(true).describe('`false` leaves only the two tools.'),
  fold: z.boolean().default(true).describe('`false` leaves results as they arrive.'),
  retainUnits: z.int().min(0).default(8).describe('Newest units kept word for word, counted across turns.'),
  minUnitChars: z.int().min(0).default(0).describe('A smaller unit is not worth a placeholder.'),
  flushChars: z.int().min(0).default(20_000).describe('A smaller backlog is not worth a flush.'),
  flushEverySteps: z
    .int()
    .min(1)
    .default(10)
    .describe('At most one automatic flush in this many steps, counted across turns.'),
  maxUnitsPerFlush: z.int().min(1).default(400).describe('Most units in one flush.'),
  missPriceRatio: z
    .number()
    .min(1)
    .optional()
    .describe("Price of a cache miss over a hit, in place of the route's. At 1, the five limits above decide alone."),
  prices: z.array(PriceRow).default([]).describe('Rows that override the known prices.'),
  protectTools: z
    .array(z.string().min(1))
    .default([])
    .describe('Tools whose results stay, beside the built-in ones. `*` is any text.'),
})

export type Config = z.output<typeof Config>
