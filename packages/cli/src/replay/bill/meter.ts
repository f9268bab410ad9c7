/** Measures the requests of one session under one rule. It shares no code with the plugins that it judges. */
import type { Price } from '@dsh-lean-loop/context-offload'
import type { Route } from '@dsh-lean-loop/core'
import type { Step } from '../recording.ts'
import { countHidden } from './due-lines.ts'
import { holds, type Need, type Needs } from './needs.ts'
import { type Sent, sharedLength } from './transcript.ts'

export type PriceOf = (route: Route) => Price

/** What a step lacked. */
export interface Lack {
  /** The edits in its reply, and those among them whose text had left the view. */
  readonly edits: number
  readonly rereads: number
  /** What the model would have had to fetch before it could reply as it did. Anything at all is one look-up. */
  readonly fetchedChars: number
  /** The lines that the results before it had to show, and those among them that were nowhere in the request. */
  readonly dueLines: number
  readonly hiddenLines: number
}

export interface Request extends Lack {
  readonly step: Step
  readonly chars: number
  /** The leading characters that a warm cache has. */
  readonly reusedChars: number
}

/** The role and delimiters around a message. */
const FRAME_CHARS = 16
/** What a search for a name brings back. */
const SEARCH_CHARS = 2000

export class Meter {
  readonly requests: Request[] = []
  readonly #priceOf: PriceOf
  readonly #needs: ReadonlyMap<Step, Needs>
  readonly #ownChars: number
  readonly #fetchedAgain = new Set<Sent>()
  /** How often each message is in the last request. */
  readonly #copies = new Map<Sent, number>()
  #messages: readonly Sent[] = []
  #chars = 0
  #headPending = false

  /** `ownChars` is what the rule adds to the system prompt and the tools. */
  constructor(priceOf: PriceOf, needs: ReadonlyMap<Step, Needs>, ownChars = 0) {
    this.#priceOf = priceOf
    this.#needs = needs
    this.#ownChars = ownChars
  }

  /** Measures the request that `step` answered. */
  measure(step: Step, messages: readonly Sent[]): Request {
    const headChars = step.host.headChars + this.#ownChars
    const shared = sharedLength(this.#messages, messages)
    const changed = shared < this.#messages.length
    const lostChars = changed ? sizeOf(this.#messages.slice(this.#firstMissed(step, shared))) : 0
    const reusedChars = changed && this.#headPending ? 0 : headChars + this.#chars - lostChars
    this.#headPending = (this.#headPending && !changed) || Boolean(step.host.defersHeadChange)

    this.#count(this.#messages.slice(shared), -1)
    this.#count(messages.slice(shared), 1)
    this.#messages = messages
    const request = { step, chars: headChars + this.#chars, reusedChars, ...this.#lackOf(step) }
    this.requests.push(request)
    return request
  }

  /** Where the cache stops serving the last request's messages, when the first `shared` of them are unchanged. */
  #firstMissed({ route, host }: Step, shared: number): number {
    if (this.#priceOf(route).missesWhole) return 0
    if (!host.mergesUserTurns) return shared
    // All that stands between two replies is one message to the provider, and what took the change's place joins it.
    return 1 + this.#messages.findLastIndex(({ role }, index) => index < shared && role === 'assistant')
  }

  #count(messages: readonly Sent[], sign: 1 | -1): void {
    this.#chars += sign * sizeOf(messages)
    for (const message of messages) this.#copies.set(message, (this.#copies.get(message) ?? 0) + sign)
  }

  /** A source is read again once, and then serves the steps that follow. One search serves a step's lost names. */
  #lackOf(step: Step): Lack {
    const { quotes = [], names = [], due = [] } = this.#needs.get(step) ?? {}
    const reread = quotes.filter((quote) => this.#lacks(quote) && this.#fetchedAgain.add(quote.source))
    const searched = names.find((name) => this.#lacks(name))
    const shortened = due.filter(({ result }) => !this.#copies.get(result)).flatMap(({ lines }) => lines)
    return {
      edits: quotes.length,
      rereads: reread.length,
      fetchedChars:
        sizeOf(reread.map(({ source }) => source)) + Math.min(SEARCH_CHARS, searched?.source.text.length ?? 0),
      dueLines: due.reduce((sum, { lines }) => sum + lines.length, 0),
      hiddenLines: countHidden(shortened, this.#messages),
    }
  }

  #lacks({ source, spellings }: Need): boolean {
    if (this.#copies.get(source) || this.#fetchedAgain.has(source)) return false
    return !this.#messages.findLast((message) => holds(message, spellings))
  }
}

const sizeOf = (messages: readonly Sent[]): number =>
  messages.reduce((sum, { text }) => sum + text.length + FRAME_CHARS, 0)
