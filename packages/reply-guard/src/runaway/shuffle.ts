const MAX_REMEMBERED = 512
/** How many changes of order make up for one new sentence, and how many can be saved up. */
const NEW_SENTENCE_COST = 4
const MAX_CREDIT = 40

const codesOf = (chars: string) => new Set([...chars].map((char) => char.charCodeAt(0)))
const ENDS = codesOf('\n。！？')
const ENDS_BEFORE_SPACE = codesOf('.!?')
const SPACE = 32

interface Sentence {
  /** The hash of the sentence that it last came after. */
  after: number
  /** The number of the last stretch that it was counted in. */
  countedIn: number
}

/**
 * Finds out, one character at a time, whether a text ends in a few sentences that recur in any order.
 *
 * A stretch is a run of sentences that have all been said before, so a new sentence ends it. That is what lets a table
 * or a form letter pass, where each item brings one new line among fixed ones. But a model that babbles also coins a
 * variant now and then. The two differ in order: a form keeps its order and babble does not. So each sentence that
 * comes out of its earlier order earns credit, and a new sentence ends the stretch only if it cannot be paid for.
 */
export class ShuffleFinder {
  /** The characters of the repeated sentences in the stretch. */
  stretch = 0
  /** The same, with each sentence counted once. */
  distinct = 0
  /** The characters of the sentences after the last new one. */
  sinceNew = 0

  readonly #sentences = new Map<number, Sentence>()
  #stretchNumber = 0
  #credit = 0
  #lastSentence = 0
  #lastCode = 0
  #hash = 0
  #chars = 0

  add(code: number): void {
    this.#chars++
    if (code > SPACE) this.#hash = (Math.imul(this.#hash, 0x01000193) + code) | 0
    const ends = code === SPACE ? ENDS_BEFORE_SPACE.has(this.#lastCode) : ENDS.has(code)
    this.#lastCode = code
    // A blank line goes with the sentence after it.
    if (!ends || this.#hash === 0) return
    this.#note(this.#hash, this.#chars)
    this.#lastSentence = this.#hash
    this.#hash = 0
    this.#chars = 0
  }

  #note(hash: number, chars: number): void {
    const known = this.#sentences.get(hash)
    if (known) {
      this.stretch += chars
      this.sinceNew += chars
      if (known.countedIn !== this.#stretchNumber) this.distinct += chars
      if (known.after !== this.#lastSentence) this.#credit = Math.min(this.#credit + 1, MAX_CREDIT)
      known.after = this.#lastSentence
      known.countedIn = this.#stretchNumber
      return
    }
    if (this.#sentences.size >= MAX_REMEMBERED) this.#sentences.clear()
    this.#sentences.set(hash, { after: this.#lastSentence, countedIn: -1 })
    this.sinceNew = 0
    this.#credit -= NEW_SENTENCE_COST
    if (this.#credit >= 0) return
    this.#stretchNumber++
    this.#credit = 0
    this.stretch = 0
    this.distinct = 0
  }
}
