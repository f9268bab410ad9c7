import { type Catalog, isClaude, type ListPrice, type Route } from '@dsh-lean-loop/core'
import { z } from 'zod'
import { matches } from './pattern.ts'

/** What a route charges, in US dollars for a million tokens, and how its cache behaves. */
export interface Price {
  readonly hit: number
  /** With the cache write, where the provider charges for one. */
  readonly miss: number
  readonly output: number
  /** Without it the amounts are a guess, and only their ratios are meant. */
  readonly known: boolean
  readonly cacheLifeSeconds: number
  /** Whether any change to the history misses all of it, and not only what follows the change. */
  readonly missesWhole: boolean
}

export const PriceRow = z.strictObject({
  model: z.string().min(1).describe('A pattern for `provider/model`, in which `*` is any text.'),
  missPriceRatio: z.number().min(1).optional(),
  cacheLifeSeconds: z.number().positive().optional(),
  inputPrice: z.number().positive().optional(),
  outputPrice: z.number().min(0).optional(),
})

export interface PriceSettings {
  readonly prices?: readonly z.output<typeof PriceRow>[]
  readonly missPriceRatio?: number
  readonly catalog?: Catalog
  readonly keepsCacheLong?: (provider: string) => boolean
}

const HOUR = 3600
/** Few providers promise a lifetime. Taking a cache for warm can only cost a free flush; the reverse costs money. */
const CACHE_LIFE = { claude: 300, claudeLong: HOUR, other: 72 * HOUR }
/** Anthropic charges twice the input price for writing to its long cache. */
const LONG_WRITE = 2

const FLASH = { input: 0.3, output: 1.2, cacheRead: 0.006, cacheWrite: 0 }
const SONNET = { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 }
/** Dear misses: the assumption under which offload flushes least. */
const CAUTIOUS = FLASH

/** List prices of November 2026, for what the host's catalog lacks. A row that is not `known` stands for a family. */
const TABLE: readonly (ListPrice & { model: string; known?: boolean })[] = [
  { model: '*deepseek*pro*', known: true, input: 1.32, output: 3.96, cacheRead: 0.044, cacheWrite: 0 },
  { model: '*deepseek*flash*', known: true, ...FLASH },
  { model: '*claude-sonnet-5', known: true, ...SONNET },
  { model: '*claude*', ...SONNET },
  { model: '*gpt-5*', input: 1.25, output: 10, cacheRead: 0.125, cacheWrite: 0 },
]

/**
 * What a route is billed at: the user's row, then the host's catalog, then the table. `missPriceRatio` fills in only
 * where the price is unknown, so that setting it to steer flushes does not falsify the bill.
 */
export function priceOf(route: Route, settings: PriceSettings = {}): Price {
  const row = rowFor(route, settings)
  const family = TABLE.find(({ model }) => matches(model, route.model))
  const fallback = family ?? CAUTIOUS
  const offer = settings.catalog?.(route)
  // What resellers charge for a model says less about an unlisted route than its maker's price does.
  const listed = offer?.own || !family?.known ? offer : undefined
  const list = listed ?? fallback
  const known = Boolean(listed ?? family?.known)

  const claude = isClaude(route)
  const long = claude && Boolean(settings.keepsCacheLong?.(route.provider))
  const listedMiss = long ? LONG_WRITE * list.input : Math.max(list.input, list.cacheWrite)
  // A route that lists no price for a hit may still grant one. If it never does, the log soon shows that.
  const listedRatio = list.cacheRead > 0 ? listedMiss / list.cacheRead : fallback.input / fallback.cacheRead
  const ratio = row?.missPriceRatio ?? (known ? undefined : settings.missPriceRatio) ?? listedRatio
  const miss = row?.inputPrice ?? listedMiss
  return {
    hit: miss / Math.max(1, ratio),
    miss,
    output: row?.outputPrice ?? (list.output * miss) / listedMiss,
    known: known || (row?.inputPrice !== undefined && row.outputPrice !== undefined),
    cacheLifeSeconds: row?.cacheLifeSeconds ?? CACHE_LIFE[long ? 'claudeLong' : claude ? 'claude' : 'other'],
    missesWhole: claude,
  }
}

/** The price of a miss over a hit that the user has set for a route, if any. */
export const chosenRatio = (route: Route, settings: PriceSettings): number | undefined =>
  settings.missPriceRatio ?? rowFor(route, settings)?.missPriceRatio

const rowFor = ({ provider, model }: Route, { prices }: PriceSettings) =>
  prices?.find((row) => matches(row.model, `${provider}/${model}`))
