/** The longest period that can be found. A power of two, so that a mask wraps a position. */
const WINDOW = 1 << 16
const SLOT_BITS = 14
const MIX = 0x9e3779b1

/**
 * Finds out, one character at a time, whether a text ends in copies of one passage.
 *
 * A rolling hash covers the last 32 characters, and a table holds where each hash was last seen. The distance back to
 * that place is a guess at the period. The guess stands for as long as each character equals the one a period earlier,
 * and is made afresh when one does not. A wrong guess, from a phrase that recurs inside the passage, soon fails; the
 * right one never does.
 */
export class PeriodFinder {
  /** The passage's length, or 0 while nothing repeats. */
  period = 0
  /** The length of all the copies together. */
  stretch = 0

  readonly #recent = new Uint16Array(WINDOW)
  readonly #lastSeen = new Int32Array(1 << SLOT_BITS)
  #length = 0
  #hash = 0

  add(code: number): void {
    const holds = this.period > 0 && this.#recent[(this.#length - this.period) & (WINDOW - 1)] === code
    this.#recent[this.#length++ & (WINDOW - 1)] = code
    this.#hash = ((this.#hash << 1) + Math.imul(code, MIX)) | 0
    const slot = Math.imul(this.#hash, MIX) >>> (32 - SLOT_BITS)
    if (holds) this.stretch++
    else {
      const distance = this.#length - (this.#lastSeen[slot] ?? 0)
      this.period = distance < WINDOW ? distance : 0
      this.stretch = this.period
    }
    this.#lastSeen[slot] = this.#length
  }

  /** The newest characters. */
  tail(chars: number): string {
    const length = Math.min(chars, this.#length)
    const codes = Array.from({ length }, (_, at) => this.#recent[(this.#length - length + at) & (WINDOW - 1)] ?? 0)
    return String.fromCharCode(...codes)
  }
}
