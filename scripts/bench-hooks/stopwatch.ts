import type { Bench } from '@dsh-lean-loop/testkit'

type Context = Bench['ctx']
type Listener = (...args: unknown[]) => unknown

/** Adds up the time that plugins spend in their listeners. */
export class Stopwatch {
  #ms = 0

  /** A context whose plugins have every listener timed. */
  watch(ctx: Context): Context {
    const timed = (listener: Listener) => this.#timed(listener)
    return ctx.extend({
      on(this: Context, name: string, listener: Listener, options: object) {
        return this.events.on(name, timed(listener), options)
      },
    })
  }

  /** The milliseconds since the last lap. */
  lap(): number {
    const ms = this.#ms
    this.#ms = 0
    return ms
  }

  /** A listener's `next` runs the host and the listeners after it, so that time is taken off again. */
  #timed(listener: Listener): Listener {
    const withoutNext = (arg: unknown) => (typeof arg === 'function' ? () => this.#count(-1, arg as Listener) : arg)
    return (...args) => this.#count(1, () => listener(...args.map(withoutNext)))
  }

  async #count(sign: 1 | -1, work: Listener): Promise<unknown> {
    const start = performance.now()
    const value = await work()
    this.#ms += sign * (performance.now() - start)
    return value
  }
}

export const quantile = (figures: readonly number[], share: number): number =>
  figures.toSorted((a, b) => a - b)[Math.floor(share * (figures.length - 1))] ?? Number.NaN

export const median = (figures: readonly number[]): number => quantile(figures, 0.5)
