/** The list prices that DSH ships with its pi-ai adapter, for over a thousand routes. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Route } from '../types.ts'

/** US dollars for a million tokens. A price that the provider does not list is 0. */
export interface ListPrice {
  readonly input: number
  readonly output: number
  readonly cacheRead: number
  readonly cacheWrite: number
}

/** `own` is false when the price is another provider's, for the same model. */
export type Catalog = (route: Route) => (ListPrice & { readonly own: boolean }) | undefined

export interface ListedModel {
  readonly provider: string
  readonly id: string
  readonly cost?: ListPrice
}

const ADAPTER = '@deepseek-ai/dsh-llm-pi-ai/package.json'
/** DSH reaches DeepSeek through adapters of its own, as `deepseek-official` and the like. */
const DEEPSEEK_ROUTE = /^deepseek-.*/
const DATA = '@earendil-works/pi-ai/dist/providers/data'

/**
 * The catalog of the DSH whose packages resolve from `base`, a file or a folder that ends in a slash, or else from
 * this plugin. It is read when it is first asked, and is empty where the host has none.
 */
export function catalogAt(base?: string | URL): Catalog {
  let catalog: Catalog | undefined
  return (route) => {
    catalog ??= catalogOf((base && readModels(base)) || readModels(import.meta.url) || [])
    return catalog(route)
  }
}

/**
 * A route that is not listed, such as a user's own gateway, is priced as the same model is elsewhere. Resellers
 * differ, so it takes the middle one of those that list a price for a cache hit.
 */
export function catalogOf(models: readonly ListedModel[]): Catalog {
  const priced = models.flatMap(({ provider, id, cost }) => (cost && cost.input > 0 ? { provider, id, cost } : []))
  const byName = Map.groupBy(priced, ({ id }) => nameOf(id))
  return ({ provider, model }) => {
    const offers = byName.get(nameOf(model)) ?? []
    const seller = provider.replace(DEEPSEEK_ROUTE, 'deepseek')
    const own = offers.find((offer) => offer.provider === seller && offer.id === model)
    const caching = offers.filter(({ cost }) => cost.cacheRead > 0).sort((a, b) => discount(a) - discount(b))
    const offer = own ?? caching[caching.length >> 1]
    return offer && { ...offer.cost, own: offer === own }
  }
}

const discount = ({ cost }: { cost: ListPrice }): number => cost.input / cost.cacheRead

/** `anthropic/claude-opus-4.5` and `claude-opus-4-5` are one model. */
const nameOf = (id: string): string =>
  id
    .slice(id.lastIndexOf('/') + 1)
    .toLowerCase()
    .replaceAll('.', '-')

/** The files are read, not imported: their module loads every provider, and cannot be loaded synchronously. */
function readModels(base: string | URL): ListedModel[] | undefined {
  try {
    const folders = createRequire(createRequire(base).resolve(ADAPTER)).resolve.paths(DATA) ?? []
    const folder = folders.map((each) => join(each, DATA)).find(existsSync)
    if (!folder) return undefined
    return readdirSync(folder)
      .filter((name) => /^[^.].*\.json$/.test(name))
      .flatMap((name) => Object.values<object>(JSON.parse(readFileSync(join(folder, name), 'utf8'))))
      .flatMap((modelsOfApi) => Object.values(modelsOfApi))
  } catch {
    // A host without the adapter, or with data in a later form, leaves prices to the caller's own table.
    return undefined
  }
}
