import type { Reply, Route } from '@dsh-lean-loop/core'
import type { Price } from './prices.ts'

/** After this many requests in a row that should have hit the cache and did not, there is taken to be none. */
const MISSES_WITHOUT_CACHE = 3

/** What the replies so far tell of the provider's cache. */
export class Cache {
  #last?: Reply
  #misses = 0

  /** Whether the route has stopped giving hits, or never did. */
  get isAbsent(): boolean {
    return this.#misses >= MISSES_WITHOUT_CACHE
  }

  /** Whether a request at `time` finds nothing of the one before it. */
  isCold(route: Route, price: Price, time: number): boolean {
    return this.isAbsent || this.#hasExpired(route, price, time)
  }

  /** `unchanged` says that the request only added to the one before it. */
  note(reply: Reply, price: Price, unchanged: boolean): void {
    const { route, usage } = reply.request
    // Some adapters leave the count of hits out when it is 0.
    if (usage?.cachedTokens || !this.#isSameRoute(route)) this.#misses = 0
    else if (usage?.promptTokens && unchanged && !this.#hasExpired(route, price, reply.time)) this.#misses++
    this.#last = reply
  }

  #hasExpired(route: Route, { cacheLifeSeconds }: Price, time: number): boolean {
    return !this.#isSameRoute(route) || time - (this.#last?.time ?? 0) > cacheLifeSeconds * 1000
  }

  #isSameRoute({ provider, model }: Route): boolean {
    const last = this.#last?.request.route
    return last?.provider === provider && last.model === model
  }
}
