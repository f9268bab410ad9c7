/**
 * A session's bill, beside what it would have been without the plugins.
 *
 * The bill is what the provider counted, at the route's prices. The other bill is never built. Each cause keeps the
 * number of characters by which it has made the context smaller, or larger, and is credited in every request with what
 * those would have cost: a miss the first time and whenever the cache was cold, and a hit otherwise. A cause that
 * changes the history is charged the misses that follow, and one that takes a step of its own is charged that request.
 */
import {
  charsOf,
  type Entry,
  type History,
  type LoggedCall,
  type Reply,
  type Savings,
  toolSchema,
  type ViewNode,
} from '@dsh-lean-loop/core'
import { Cache } from './cache.ts'
import { isFold } from './fold/index.ts'
import { OFFLOAD_TOOL, RECALL_TOOL } from './messages.ts'
import { type Price, type PriceSettings, priceOf } from './prices.ts'
import { refetchesOf } from './refetches.ts'
import { isPlaceholder, isStub } from './releases.ts'
import { TokenRate } from './token-rate.ts'

type Cause = keyof Savings['parts']
type ByCause = Record<Cause, number>

const CAUSES: readonly Cause[] = ['folding', 'offload', 'refetching', 'refusals']
const PER_MILLION = 1e-6
const OWN_SCHEMA_CHARS = JSON.stringify([toolSchema(OFFLOAD_TOOL), toolSchema(RECALL_TOOL)]).length

const none = (): ByCause => ({ folding: 0, offload: 0, refetching: 0, refusals: 0 })
const total = (amounts: ByCause): number => CAUSES.reduce((sum, cause) => sum + amounts[cause], 0)

export class Account {
  readonly cache = new Cache()

  readonly #history: History
  readonly #settings: PriceSettings
  readonly #rate = new TokenRate()
  readonly #parts = none()
  readonly #context: { tokens: number; tokensWithout: number }[] = []
  #input = 0
  #output = 0
  #known = true

  /** The characters that each cause keeps out of the context; those of them that were never sent; and by node. */
  #spared = { ...none(), offload: -OWN_SCHEMA_CHARS }
  #unsent = none()
  readonly #sparedBy = new Map<ViewNode, ByCause>()
  /** Set when the plugin has changed what the last request sent, with the characters that this took off it. */
  #change?: { cause: Cause; chars: number }
  /** `asExtraStep` is what the request would not have cost, had the model not needed that step. */
  #last?: { reply: Reply; tokens: number; asExtraStep: number }

  constructor(history: History, settings: PriceSettings) {
    this.#history = history
    this.#settings = settings
  }

  get tokensPerChar(): number {
    return this.#rate.tokensPerChar
  }

  /** The input bill so far, in dollars, and what it would have been. */
  get input(): { bill: number; billWithout: number } {
    return { bill: this.#input, billWithout: this.#input + total(this.#parts) }
  }

  get savings(): Savings {
    const bill = this.#input + this.#output
    return {
      ...(this.#known && { currency: 'USD' }),
      bill,
      billWithout: bill + total(this.#parts),
      output: this.#output,
      parts: { ...this.#parts },
      context: [...this.#context],
    }
  }

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#billRequest(entry.reply)
    else if (entry.type === 'result') this.#noteResult(entry.call)
    else if (entry.type === 'rewrite') this.#noteRewrite(entry.node, entry.removed)
  }

  #billRequest(reply: Reply): void {
    const { route, chars, sharedChars, usage } = reply.request
    const price = priceOf(route, this.#settings)
    const lastChars = this.#last?.reply.request.chars ?? 0
    const cold = this.cache.isCold(route, price, reply.time)
    const { tokens, cached, output } = this.#count(reply, price, cold)
    // After a change of ours few hits are due anyway, so they say nothing of what the other session would have met.
    const due = lastChars > 0 ? ((this.#last?.tokens ?? 0) * sharedChars) / lastChars : 0
    const warm = this.#change ? !cold : cached >= due / 2 && (cached > 0 || !usage)
    const [hit, miss] = [(warm ? price.hit : price.miss) * PER_MILLION, price.miss * PER_MILLION]

    this.#input += (cached * price.hit + (tokens - cached) * price.miss) * PER_MILLION
    this.#output += output * price.output * PER_MILLION
    this.#known &&= price.known
    // Past this size the host would have summarised the other session, which then has no more to be spared.
    if (tokens + total(this.#spared) * this.tokensPerChar > this.#history.summaryThreshold) this.#forgetSpared()
    for (const cause of CAUSES)
      this.#parts[cause] += (this.#spared[cause] * hit + this.#unsent[cause] * (miss - hit)) * this.tokensPerChar
    if (this.#change) {
      const added = (chars - lastChars + this.#change.chars) * this.tokensPerChar
      this.#parts[this.#change.cause] -= Math.max(0, tokens - cached - added) * (miss - hit)
    }

    const tokensWithout = Math.round(tokens + total(this.#spared) * this.tokensPerChar)
    this.#context.push({ tokens, tokensWithout })
    this.cache.note(reply, price, sharedChars >= lastChars)
    const carried = (this.cache.isAbsent ? price.miss : price.hit) * tokensWithout
    this.#last = { reply, tokens, asExtraStep: (carried + output * price.output) * PER_MILLION }
    this.#unsent = none()
    this.#change = undefined
  }

  /** The provider's counts, or where it gave none, an estimate by the route's cache rule. */
  #count({ request: { chars, sharedChars, usage }, text, calls }: Reply, price: Price, cold: boolean) {
    if (usage?.promptTokens) {
      const { promptTokens: tokens, cachedTokens: cached = 0, outputTokens: output } = usage
      if (this.#last && sharedChars > 0)
        this.#rate.add(chars - this.#last.reply.request.chars, tokens - this.#last.tokens)
      return { tokens, cached, output }
    }
    const shared = this.#change && price.missesWhole ? Math.min(sharedChars, this.#history.headChars) : sharedChars
    const written = calls.reduce((sum, { raw }) => sum + raw.length, text.length)
    const toTokens = (count: number) => Math.round(count * this.tokensPerChar)
    return { tokens: toTokens(chars), cached: cold ? 0 : toTokens(shared), output: toTokens(written) }
  }

  #noteResult(call: LoggedCall): void {
    const cause = this.#causeOf(call)
    if (!cause || !call.answer) return
    const { node } = call.answer
    this.#spare(node, cause, -(node.chars + call.raw.length), { unsent: true })
    const { calls } = call.reply
    if (call === calls.at(-1) && calls.every((each) => this.#causeOf(each)))
      this.#parts[cause] -= this.#last?.asExtraStep ?? 0
  }

  /** Why a call was made, or came to nothing, if that is the plugins' doing. */
  #causeOf(call: LoggedCall): Cause | undefined {
    if (call.answer?.result.refusal) return 'refusals'
    if (call.name === OFFLOAD_TOOL.name) return 'offload'
    return refetchesOf(this.#history).has(call) ? 'refetching' : undefined
  }

  #noteRewrite(node: ViewNode, removed: readonly ViewNode[]): void {
    const earlier = none()
    for (const each of removed) {
      for (const cause of CAUSES) earlier[cause] += this.#sparedBy.get(each)?.[cause] ?? 0
      this.#sparedBy.delete(each)
    }
    const opensFold = node.role === 'tool' && removed.some(isFold) && node.chars > charsOf(removed)
    const cause = isPlaceholder(node) || isStub(node) ? 'offload' : isFold(node) || opensFold ? 'folding' : undefined
    if (!cause) {
      // What the host summarises or prunes would have gone anyway.
      for (const each of CAUSES) this.#spared[each] -= earlier[each]
      return
    }
    const chars = charsOf(removed) - node.chars
    const unsent = node.call !== undefined && node.call.reply === this.#last?.reply
    this.#sparedBy.set(node, earlier)
    this.#spare(node, cause, chars, { unsent })
    if (!unsent) this.#change = { cause: this.#change?.cause ?? cause, chars: (this.#change?.chars ?? 0) + chars }
  }

  #spare(node: ViewNode, cause: Cause, chars: number, { unsent }: { unsent: boolean }): void {
    const own = this.#sparedBy.get(node) ?? none()
    this.#sparedBy.set(node, { ...own, [cause]: own[cause] + chars })
    this.#spared[cause] += chars
    if (unsent) this.#unsent[cause] += chars
  }

  #forgetSpared(): void {
    this.#spared = { ...none(), offload: -OWN_SCHEMA_CHARS }
    this.#sparedBy.clear()
  }
}

/** What `/lean` shows of a session's bill. It needs no running agent. */
export function savingsOf(history: History, settings: PriceSettings = {}): Savings {
  const account = new Account(history, settings)
  for (const entry of history.entries) account.observe(entry)
  return account.savings
}
