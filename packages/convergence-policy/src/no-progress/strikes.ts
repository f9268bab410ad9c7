/** Counts the steps that stalled since the model last made progress. */
export class Strikes {
  readonly #max: number
  #steps = 0
  #thisStep?: 'stalled' | 'progressed'

  /** A `max` of 0 is never reached. */
  constructor(max: number) {
    this.#max = max || Infinity
  }

  stall(): void {
    this.#thisStep ??= 'stalled'
  }

  /** Progress outweighs a stall in the same step. */
  forgive(): void {
    this.#thisStep = 'progressed'
    this.#steps = 0
  }

  /** Closes a step, and says what it calls for. */
  endStep(): 'last request' | 'stop' | undefined {
    const stalled = this.#thisStep === 'stalled'
    this.#thisStep = undefined
    if (!stalled || ++this.#steps < this.#max) return undefined
    return this.#steps === this.#max ? 'last request' : 'stop'
  }

  /** Forgets the strikes between two steps. */
  reset(): void {
    this.#thisStep = undefined
    this.#steps = 0
  }
}
