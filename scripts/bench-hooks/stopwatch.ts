import type { Bench } from '@dsh-lean-loop/testkit'

type Context = Bench['ctx']
type Listener = (...args: unknown[]) => unknown

/** Adds up the time that plugins spend in their listeners. */
export class Stopwatch {
  /** The part of the running lap that was spent between steps, where results are folded and released. */
  betweenStepsMs = 0
  #ms = 0

  /** A context whose plugins have every listener timed. */
  watch(ctx: Context): Context {
    const timed = (event: string, listener: Listener) => this.#timed(event, listener)
    return ctx.extend({
      on(this: Context, event: string, listener: Listener, options: object) {
        return this.events.on(event, timed(event, listener), options)
      },
    })
  }

  /** The milliseconds since the last lap. */
  lap(): number {
    const ms = this.#ms
    this.#ms = 0
    this.betweenStepsMs = 0
    return ms
  }

  /** A listener's `next` runs the host and the listeners after it, so that time is taken off again. */
  #timed(event: string, listener: Listener): Listener {
    const add = (ms: number) => {
      this.#ms += ms
      if (event === 'agent/pre-step') this.betweenStepsMs += ms
    }
    const withoutNext = (arg: unknown) =>
      typeof arg === 'function' ? () => time(arg as Listener, (ms) => add(-ms)) : arg
    return (...args) => time(() => listener(...args.map(withoutNext)), add)
  }
}

/** Runs `work`, and reports its time until it has settled. For the model's stream, that is the wait for each chunk. */
function time(work: Listener, report: (ms: number) => void): unknown {
  const start = performance.now()
  const stop = () => report(performance.now() - start)
  const value = work()
  if (value instanceof Promise) return value.finally(stop)
  stop()
  if (!(Symbol.asyncIterator in Object(value))) return value
  const chunks = (value as AsyncIterable<unknown>)[Symbol.asyncIterator]()
  const timedChunks = { next: () => time(() => chunks.next(), report), return: chunks.return?.bind(chunks) }
  return { [Symbol.asyncIterator]: () => timedChunks }
}

export const quantile = (figures: readonly number[], share: number): number =>
  figures.toSorted((a, b) => a - b)[Math.floor(share * (figures.length - 1))] ?? Number.NaN

export const median = (figures: readonly number[]): number => quantile(figures, 0.5)
