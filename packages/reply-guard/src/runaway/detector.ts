import { looksLikeData } from './data-lines.ts'
import { PeriodFinder } from './period.ts'
import { ShuffleFinder } from './shuffle.ts'

/**
 * How far a repetition may go, in characters and in copies of what repeats. Nobody means to say the same sentences for
 * a page. Equal rows of a table can be meant, so they get several pages, and data that draws on a few values gets most.
 * A long passage is a runaway only once it has begun a third time, since code is often quoted twice.
 */
const LIMITS = {
  sentences: { chars: 2500, copies: 5 },
  passage: { chars: 18_000, copies: 2.25 },
  values: { chars: 60_000, copies: 5 },
}

const SAMPLE_CHARS = 1000
const [NEWLINE, SPACE, BACKTICK] = [10, 32, 96]

/** Watches the reasoning, or the text, of one reply. Its time is linear and its memory is fixed. */
export class RunawayDetector {
  /** The characters that it has read: after a runaway, those up to the point where it became one. */
  chars = 0

  readonly #periods = new PeriodFinder()
  readonly #shuffles = new ShuffleFinder()
  #nextLook = 0
  #inCodeBlock = false
  /** The backticks that the line starts with, or -1 once something else has come. */
  #backticks = 0

  /** Reads the next piece, and says whether the text has become a runaway. */
  add(piece: string): boolean {
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at)
      this.chars++
      this.#periods.add(code)
      this.#shuffles.add(code)
      this.#followFences(code)
      if (this.chars >= this.#nextLook && this.#isRunaway()) return true
    }
    return false
  }

  #isRunaway(): boolean {
    if (this.#periodic(LIMITS.passage) || this.#shuffled(LIMITS.values)) return true
    if (!this.#periodic(LIMITS.sentences) && !this.#shuffled(LIMITS.sentences)) return false
    this.#nextLook = this.chars + SAMPLE_CHARS
    if (looksLikeData(this.#periods.tail(SAMPLE_CHARS))) return false
    return !this.#inCodeBlock || this.#shuffled(LIMITS.passage)
  }

  #periodic({ chars, copies }: typeof LIMITS.sentences): boolean {
    const { stretch, period } = this.#periods
    return stretch >= chars && stretch >= period * copies
  }

  #shuffled({ chars, copies }: typeof LIMITS.sentences): boolean {
    const { stretch, distinct } = this.#shuffles
    return stretch >= chars && stretch >= distinct * copies
  }

  #followFences(code: number): void {
    if (code === NEWLINE) this.#backticks = 0
    else if (code === BACKTICK && this.#backticks >= 0) {
      if (++this.#backticks === 3) this.#inCodeBlock = !this.#inCodeBlock
    } else if (code !== SPACE) this.#backticks = -1
  }
}
