import { type Content, contentOf } from './content.ts'
import { PeriodFinder } from './period.ts'
import { ShuffleFinder } from './shuffle.ts'

type Place = 'reasoning' | 'text' | 'codeBlock'

/**
 * For how many characters a few lines may repeat with nothing new. Nobody means to say the same sentences for a page.
 * Nor does thinking need a page of one line of code, though an answer or a quotation may. Rows are the likeliest to be
 * meant.
 */
const LIMITS: Record<Place, Record<Content, number>> = {
  reasoning: { words: 2500, labels: 3000, code: 3000, rows: 60_000 },
  text: { words: 2500, labels: 18_000, code: 60_000, rows: 60_000 },
  codeBlock: { words: 18_000, labels: 60_000, code: 60_000, rows: 60_000 },
}
const LOWEST_LIMIT = LIMITS.text.words
const MIN_COPIES = 5

/** A passage that repeats word for word is a runaway once it has begun a third time: code is often quoted twice. */
const PASSAGE = { chars: 18_000, copies: 2.25 }
/** Equal rows in an answer are no such passage, unless they are longer than this. */
const MAX_ROW_CHARS = 500

const SAMPLE_CHARS = 1000
const CHARS_BETWEEN_LOOKS = 250
const [NEWLINE, SPACE, BACKTICK] = [10, 32, 96]

/** Watches the reasoning, or the text, of one reply. Its time is linear and its memory is fixed. */
export class RunawayDetector {
  /** The characters that it has read: after a runaway, those up to the point where it became one. */
  chars = 0

  readonly #part: 'reasoning' | 'text'
  readonly #periods = new PeriodFinder()
  readonly #shuffles = new ShuffleFinder()
  #nextLook = 0
  /** The white space that the text ends in, which repeats however it is mixed. */
  #blank = 0
  #inCodeBlock = false
  /** The backticks that the line starts with, or -1 once something else has come. */
  #backticks = 0

  constructor(part: 'reasoning' | 'text') {
    this.#part = part
  }

  /** Reads the next piece, and says whether the text has become a runaway. */
  add(piece: string): boolean {
    for (let at = 0; at < piece.length; at++) {
      const code = piece.charCodeAt(at)
      this.chars++
      this.#periods.add(code)
      this.#shuffles.add(code)
      this.#blank = code > SPACE ? 0 : this.#blank + 1
      this.#followFences(code)
      if (this.chars >= this.#nextLook && this.#isRunaway()) return true
    }
    return false
  }

  #isRunaway(): boolean {
    const { stretch, period } = this.#periods
    const isPassage = stretch >= PASSAGE.chars && stretch >= period * PASSAGE.copies
    if (!isPassage && this.#repeated('words') < LOWEST_LIMIT) return false

    this.#nextLook = this.chars + CHARS_BETWEEN_LOOKS
    const content = contentOf(this.#periods.tail(SAMPLE_CHARS))
    const equalRows = this.#part === 'text' && content === 'rows' && period <= MAX_ROW_CHARS
    if (isPassage && !equalRows) return true
    return this.#repeated(content) >= LIMITS[this.#inCodeBlock ? 'codeBlock' : this.#part][content]
  }

  /** For how long the text has been repeating. Babble coins a variant now and then, but a new value in data is news. */
  #repeated(content: Content): number {
    const { stretch, period } = this.#periods
    const shuffles = this.#shuffles
    const shuffled = content === 'words' ? shuffles.stretch : shuffles.sinceNew
    return Math.max(
      this.#blank,
      stretch >= period * MIN_COPIES ? stretch : 0,
      shuffled >= shuffles.distinct * MIN_COPIES ? shuffled : 0,
    )
  }

  #followFences(code: number): void {
    if (code === NEWLINE) this.#backticks = 0
    else if (code === BACKTICK && this.#backticks >= 0) {
      if (++this.#backticks === 3) this.#inCodeBlock = !this.#inCodeBlock
    } else if (code !== SPACE) this.#backticks = -1
  }
}
