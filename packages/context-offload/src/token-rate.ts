import { CHARS_PER_TOKEN } from '@dsh-lean-loop/core'

/** The usual rate weighs as much as one change of this size. */
const PRIOR_CHARS = 2000

/**
 * How many tokens a character of a session's text comes to, by the provider's own counts. It is a least-squares fit
 * over the changes from one request to the next, so the large ones decide: a small one is mostly a message's framing.
 */
export class TokenRate {
  #products = PRIOR_CHARS ** 2 / CHARS_PER_TOKEN
  #squares = PRIOR_CHARS ** 2

  get tokensPerChar(): number {
    return this.#products / this.#squares
  }

  add(chars: number, tokens: number): void {
    // A request that grew by one count and shrank by the other has dropped something unseen, such as old reasoning.
    if (chars * tokens <= 0) return
    this.#products += chars * tokens
    this.#squares += chars * chars
  }
}
