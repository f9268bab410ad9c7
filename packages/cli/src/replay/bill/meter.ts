import type { Price } from '@dsh-lean-loop/context-offload'
import type { Step } from '../recording.ts'
import { type Need, shows } from './needs.ts'

/** One message of a request. A provider's cache knows it again only if it is the same object. */
export interface Sent {
  readonly text: string
}

/** What one request cost. Money is counted in characters at the price of a cache hit. */
export interface Reading {
  readonly chars: number
  readonly cost: number
  /** Whether an offload rule changed the history just before it. */
  readonly flushed: boolean
  /** The edits in its reply, and those among them whose text had left the view. */
  readonly edits: number
  readonly rereads: number
}

/** The role and delimiters around a message. */
const FRAME_CHARS = 16

/** Bills the requests of one session under prefix caching. */
export class Meter {
  readonly readings: Reading[] = []
  readonly #price: Price
  readonly #needs: ReadonlyMap<Step, readonly Need[]>
  readonly #fetchedAgain = new Set<Sent>()
  #cache: readonly Sent[] = []
  #cachedChars: number
  #cachedAt?: number

  constructor(price: Price, headChars: number, needs: ReadonlyMap<Step, readonly Need[]>) {
    this.#price = price
    this.#cachedChars = headChars
    this.#needs = needs
  }

  /** Bills the request that `step` answered, and returns its characters by their price. */
  bill(step: Step, messages: readonly Sent[]): { hit: number; missed: number } {
    const shared = sharedLength(this.#cache, messages)
    const flushed = shared < this.#cache.length && !step.summary
    const sharedChars = this.#cachedChars - sizeOf(this.#cache.slice(shared))
    const chars = sharedChars + sizeOf(messages.slice(shared))
    const hit = this.#isWarm(step) ? sharedChars : 0
    const missed = chars - hit

    // A re-read is one more request, with the source as new text.
    const needs = this.#needs.get(step) ?? []
    const lost = needs.filter((need) => this.#fetchesAgain(need, messages))
    const fetched = lost.reduce((sum, { source }) => sum + source.text.length, 0)
    const cost = hit + lost.length * chars + this.#price.missPriceRatio * (missed + fetched)

    if (!step.inherited) this.readings.push({ chars, cost, flushed, edits: needs.length, rereads: lost.length })
    this.#cache = messages
    this.#cachedChars = chars
    this.#cachedAt = step.time ?? this.#cachedAt
    return { hit, missed }
  }

  /** The first request finds the prompt and the tools in the cache, from the user's other sessions. */
  #isWarm({ time }: Step): boolean {
    const idleMs = time && this.#cachedAt ? time - this.#cachedAt : 0
    return idleMs <= this.#price.cacheLifeSeconds * 1000
  }

  /** A source is fetched again once, and then serves the edits that follow. */
  #fetchesAgain(need: Need, messages: readonly Sent[]): boolean {
    if (this.#fetchedAgain.has(need.source) || messages.findLast((message) => shows(message, need))) return false
    this.#fetchedAgain.add(need.source)
    return true
  }
}

const sizeOf = (messages: readonly Sent[]): number =>
  messages.reduce((sum, { text }) => sum + text.length + FRAME_CHARS, 0)

/** How many items two lists have in common at their start. */
export function sharedLength<Item>(a: readonly Item[], b: readonly Item[]): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
