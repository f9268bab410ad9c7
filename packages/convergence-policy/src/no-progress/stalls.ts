/** What happens after a call that ran and brought nothing new. */
import { lapsIn } from './laps.ts'
import { FLAKY_RUNS, IN_A_ROW, LONG_RUN, QUICK_MILLIS } from './thresholds.ts'
import type { Past, Run } from './types.ts'

export interface Stall {
  readonly kind: 'repeat' | 'lap' | 'print' | 'same answer'
  /** How many calls of this kind there have been, this one included. */
  readonly count: number
  /** The count at which the stall began. */
  readonly from: number
}

export interface Response {
  readonly row: 'looks or fails' | 'may act' | 'timings differ' | 'waits'
  readonly notice: boolean
  readonly towardStop: boolean
}

/** `past` ends with `run`. */
export function stallOf(past: Past, run: Run, limit: number): Stall | undefined {
  const stalls: Stall[] = [
    { kind: 'repeat', count: run.count, from: limit + 1 },
    { kind: 'lap', count: run.lap ? lapsIn(past.sinceChange) : 0, from: limit + 1 },
    { kind: 'print', count: printsIn(past.all), from: IN_A_ROW + 1 },
    { kind: 'same answer', count: run.sameAnswers, from: IN_A_ROW },
  ]
  return stalls.find(({ count, from }) => count >= from)
}

/** The first row that fits applies. */
export function respond(past: Past, run: Run, { count, from }: Stall): Response {
  const longRun = Math.max(LONG_RUN, from)
  const late = count >= longRun
  const acts = succeedsAndMayAct(run)

  if (run.wait) return { row: 'waits', notice: count === longRun, towardStop: false }
  if (acts && run.varies) return { row: 'timings differ', notice: late, towardStop: late }
  if (acts || run.millis > QUICK_MILLIS) return { row: 'may act', notice: count === from || late, towardStop: late }
  return { row: 'looks or fails', notice: true, towardStop: late || !checksOnWork(past, run) }
}

/** The newest calls in a row that only printed literal text. */
export const printsIn = (runs: readonly Run[]): number =>
  runs.length - 1 - runs.findLastIndex(({ effect }) => effect !== 'print')

/** A test that passes and fails by turns, with no other change between, is run again on purpose. */
export function isFlaky(runs: readonly Run[], { operation }: Run): boolean {
  const isOwn = (run: Run) => run.operation === operation
  const otherChange = runs.findLastIndex((run) => !isOwn(run) && (run.advance === 'change' || run.effect === 'edit'))
  const own = runs.slice(otherChange + 1).filter(isOwn)
  return own.slice(-FLAKY_RUNS).some(succeedsAndMayAct)
}

const succeedsAndMayAct = ({ effect, outcome }: Run): boolean =>
  !outcome.failed && (effect === 'unknown' || effect === 'edit')

/** An early stop would cut this work short: a running job, a flaky test, or a migration with a check after each batch. */
function checksOnWork({ all, sinceChange }: Past, run: Run): boolean {
  const lastRun = sinceChange.slice(0, -1).findLastIndex(({ operation }) => operation === run.operation)
  const between = lastRun < 0 ? [] : sinceChange.slice(lastRun)
  const acted = between.some((each) => each.effect === 'unknown' && succeedsAndMayAct(each))
  return run.work === 'running' || isFlaky(all, run) || acted
}
