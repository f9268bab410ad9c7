import {
  CHARS_PER_TOKEN,
  charsOf,
  type Entry,
  type Reply,
  type Route,
  toolSchema,
  type ViewNode,
} from '@dsh-lean-loop/core'
import { OFFLOAD_TOOL, RECALL_TOOL, SOURCE } from './messages.ts'
import { type PriceSettings, priceOf } from './prices.ts'

/** After this many requests in a row that should have hit the cache and did not, there is taken to be none. */
const MISSES_WITHOUT_CACHE = 3
const OWN_SCHEMA_CHARS = JSON.stringify([toolSchema(OFFLOAD_TOOL), toolSchema(RECALL_TOOL)]).length

/** A session's input bill, beside what it would be without this plugin. Amounts are characters at the cache-hit price. */
export class Account {
  bill = 0
  billWithout = 0
  readonly flushes: { step: number; calls: number }[] = []
  readonly context: { tokens: number; tokensWithout: number }[] = []
  /** The index of the reply whose request followed the newest flush. */
  flushedAt = -Infinity
  /** Whether something else, such as a compaction, has changed the history since the last request. */
  rewritten = false

  readonly #settings: PriceSettings
  /** The characters that each placeholder in view saves in every request. */
  readonly #savings = new Map<ViewNode, number>()
  #saving = 0
  #last?: Reply
  #lastCharsWithout = 0
  #misses = 0

  constructor(settings: PriceSettings) {
    this.#settings = settings
  }

  /** Whether a request at `time` finds nothing of the one before it in the provider's cache. */
  isCold(route: Route, time: number): boolean {
    return this.#hasExpired(route, time) || this.#misses >= MISSES_WITHOUT_CACHE
  }

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#billRequest(entry.reply)
    else if (entry.type === 'rewrite' && entry.node.source === SOURCE) this.#noteRelease(entry.node, entry.removed)
    else if (entry.type === 'rewrite') {
      this.rewritten = true
      // What a summary swallows would have gone anyway.
      for (const node of entry.removed) {
        this.#saving -= this.#savings.get(node) ?? 0
        this.#savings.delete(node)
      }
    }
  }

  #noteRelease(placeholder: ViewNode, removed: readonly ViewNode[]): void {
    const next = (this.#last?.index ?? -1) + 1
    if (this.flushedAt !== next) this.flushes.push({ step: next - 1, calls: 0 })
    this.flushedAt = next
    const flush = this.flushes.at(-1)
    if (flush) flush.calls += removed.filter(({ role }) => role === 'tool').length
    const chars = charsOf(removed)
    this.#savings.set(placeholder, chars - placeholder.chars)
    this.#saving += chars - placeholder.chars
  }

  #billRequest(reply: Reply): void {
    const { route, chars, sharedChars, usage } = reply.request
    const expected = !this.#hasExpired(route, reply.time) && sharedChars > 0
    if (usage?.cachedTokens) this.#misses = 0
    else if (expected && usage?.cachedTokens === 0 && this.flushedAt !== reply.index) this.#misses++

    const { missPriceRatio } = priceOf(route, this.#settings)
    const cold = sharedChars === 0 || this.isCold(route, reply.time)
    const cost = (total: number, shared: number) => {
      // A first request is mostly the prompt and the tools, which other sessions have left in the cache.
      const cached = reply.index === 0 ? total : cold ? 0 : Math.min(shared, total)
      return cached + missPriceRatio * (total - cached)
    }
    const charsWithout = chars + this.#saving - OWN_SCHEMA_CHARS
    this.bill += cost(chars, sharedChars)
    this.billWithout += cost(charsWithout, this.rewritten ? sharedChars + this.#saving : this.#lastCharsWithout)

    this.context.push({ tokens: chars / CHARS_PER_TOKEN, tokensWithout: charsWithout / CHARS_PER_TOKEN })
    this.#last = reply
    this.#lastCharsWithout = charsWithout
    this.rewritten = false
  }

  #hasExpired(route: Route, time: number): boolean {
    if (!this.#last) return true
    const { provider, model } = this.#last.request.route
    const idleSeconds = (time - this.#last.time) / 1000
    return (
      provider !== route.provider ||
      model !== route.model ||
      idleSeconds > priceOf(route, this.#settings).cacheLifeSeconds
    )
  }
}
