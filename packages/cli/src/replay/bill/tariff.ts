/**
 * Turns characters into tokens and dollars, the same way for every rule.
 *
 * Each stock request is billed as the provider counted it. A rule's request is that one, plus or minus what the rule
 * changed, at the session's own rate of tokens to characters, and with a cache as warm as the stock request found it.
 * Where nothing was counted, a token is four characters, and the cache has everything until its life is over or the
 * model changes.
 */
import type { Price } from '@dsh-lean-loop/context-offload'
import { CHARS_PER_TOKEN, type Usage } from '@dsh-lean-loop/core'
import { type Step, sameRoute } from '../recording.ts'
import type { Lack, PriceOf, Request } from './meter.ts'
import { replyText } from './transcript.ts'

export interface Tokens {
  readonly hit: number
  readonly miss: number
  readonly output: number
}

/** What one step cost under one rule. */
export interface Reading extends Lack {
  readonly tokens: number
  /** US dollars. `input` includes `lookUp`. */
  readonly input: number
  readonly lookUp: number
  readonly output: number
}

interface Count {
  readonly usage: Usage
  readonly tokensPerChar: number
  /** The share of what was sent before that the cache had. */
  readonly warmth: number
}

interface Terms extends Count {
  readonly stock: Request
  readonly price: Price
}

const PER_MILLION = 1e-6
/** Less text than this says little of its rate of tokens. */
const MIN_SAMPLE_CHARS = 4000

export class Tariff {
  readonly #terms = new Map<Step, Terms>()
  /** Whether the provider ever gave a hit. */
  readonly #caches: boolean

  /** `requests` are those with no rule. */
  constructor(requests: readonly Request[], priceOf: PriceOf) {
    const first = requests.find(({ step }) => step.usage)
    let before: Terms | undefined
    let usedAt: number | undefined
    for (const stock of requests) {
      const { route, time, usage } = stock.step
      const price = priceOf(route)
      const expired = time && usedAt && time - usedAt > price.cacheLifeSeconds * 1000
      // The first request finds the prompt and the tools in the cache, from the user's other sessions.
      const warm = !expired && sameRoute(route, before?.stock.step.route ?? route)
      before = { stock, price, ...(usage ? recordedCount(stock, usage, first, before) : estimatedCount(stock, warm)) }
      this.#terms.set(stock.step, before)
      usedAt = time ?? usedAt
    }
    this.#caches = this.#terms.values().some(({ warmth }) => warmth > 0)
  }

  tokensOf({ step, chars, reusedChars }: Request): Tokens {
    const { stock, usage, tokensPerChar, warmth } = this.#terms.get(step) as Terms
    const all = Math.max(0, usage.promptTokens + tokensPerChar * (chars - stock.chars))
    const found = (usage.cachedTokens ?? 0) + tokensPerChar * warmth * (reusedChars - stock.reusedChars)
    const hit = Math.min(all, Math.max(0, found))
    return { hit, miss: all - hit, output: usage.outputTokens }
  }

  /** A look-up is one more request: this one again as far as the cache has it, and what it fetches as misses. */
  charge(request: Request): Reading {
    const { step, chars, reusedChars, ...lack } = request
    const { price, tokensPerChar } = this.#terms.get(step) as Terms
    const { hit, miss, output } = this.tokensOf(request)
    const dollars = (hits: number, misses: number) => (hits * price.hit + misses * price.miss) * PER_MILLION
    const again = this.#caches ? dollars(hit + miss, 0) : dollars(0, hit + miss)
    const lookUp = lack.fetchedChars > 0 ? again + dollars(0, tokensPerChar * lack.fetchedChars) : 0
    const input = dollars(hit, miss) + lookUp
    return { ...lack, tokens: hit + miss, input, lookUp, output: output * price.output * PER_MILLION }
  }
}

function recordedCount({ chars, reusedChars }: Request, usage: Usage, first?: Request, before?: Terms): Count {
  // pi-ai leaves the count of hits out when it is 0.
  const { promptTokens, cachedTokens = 0 } = usage
  // The first request is mostly tool schemas, which are unlike the text that a rule removes.
  const addedChars = chars - (first?.chars ?? 0)
  const addedTokens = promptTokens - (first?.step.usage?.promptTokens ?? 0)
  const sampled = addedChars >= MIN_SAMPLE_CHARS && addedTokens > 0
  const dueTokens = reusedChars * (before ? before.usage.promptTokens / before.stock.chars : promptTokens / chars)
  return {
    usage,
    tokensPerChar: sampled ? addedTokens / addedChars : promptTokens / chars,
    warmth: cachedTokens > 0 ? Math.min(1, cachedTokens / dueTokens) : 0,
  }
}

const estimatedCount = ({ step, chars, reusedChars }: Request, warm: boolean): Count => ({
  usage: {
    promptTokens: chars / CHARS_PER_TOKEN,
    cachedTokens: warm ? reusedChars / CHARS_PER_TOKEN : 0,
    outputTokens: replyText(step).length / CHARS_PER_TOKEN,
  },
  tokensPerChar: 1 / CHARS_PER_TOKEN,
  warmth: warm ? 1 : 0,
})
