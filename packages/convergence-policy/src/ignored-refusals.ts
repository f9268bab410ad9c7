/** Counts the steps with a no-progress refusal since the model last made progress. */
export class IgnoredRefusals {
  readonly #max: number
  #steps = 0
  #thisStep: 'quiet' | 'refused' | 'progressed' = 'quiet'

  /** A `max` of 0 is never reached. */
  constructor(max: number) {
    this.#max = max || Infinity
  }

  get steps(): number {
    return this.#steps
  }

  get exhausted(): boolean {
    return this.#steps >= this.#max
  }

  /** What the newest step calls for. */
  get due(): 'last request' | 'stop' | undefined {
    if (this.#thisStep !== 'refused' || !this.exhausted) return undefined
    return this.#steps === this.#max ? 'last request' : 'stop'
  }

  startStep(): void {
    this.#thisStep = 'quiet'
  }

  count(): void {
    if (this.#thisStep !== 'quiet') return
    this.#thisStep = 'refused'
    this.#steps++
  }

  forgive(): void {
    this.#thisStep = 'progressed'
    this.#steps = 0
  }
}
