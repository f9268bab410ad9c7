/** What happens after a call that ran and brought nothing new. */
import { POLLING_TOOLS } from '@dsh-lean-loop/core'
import { lapsIn } from './laps.ts'
import { FLAKY_RUNS, IN_A_ROW, LONG_RUN, QUICK_MILLIS, REAL_WAIT_MILLIS } from './thresholds.ts'
import type { Past, Run } from './types.ts'

export interface Stall {
  readonly kind: 'repeat' | 'lap' | 'print' | 'same answer'
  /** How many calls of this kind there have been, this one included. */
  readonly count: number
  /** The count at which the stall began. */
  readonly from: number
}

export interface Response {
  readonly row: 'looks or fails' | 'may act' | 'timings differ' | 'wait ends at once' | 'waits'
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

export function respond(past: Past, run: Run, { count, from }: Stall): Response {
  const longRun = Math.max(LONG_RUN, from)
  const late = count >= longRun
  const acts = succeedsAndMayAct(run)
  const mayBeMeant = acts || run.millis > QUICK_MILLIS || isFlaky(past.all, run)

  if (hasWaited(run)) return { row: 'waits', notice: count === longRun, towardStop: false }
  if (run.wait) return { row: 'wait ends at once', notice: late, towardStop: late }
  if (acts && run.varies) return { row: 'timings differ', notice: late, towardStop: late }
  if (mayBeMeant) return { row: 'may act', notice: count === from || late, towardStop: late }
  return { row: 'looks or fails', notice: true, towardStop: late || !watchesWork(past.sinceChange, run) }
}

export const hasWaited = ({ wait }: Run): boolean => wait !== undefined && wait.millis >= REAL_WAIT_MILLIS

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

/** Whether a call checks on work that goes on unseen: a job, or a migration or key press since its last run. */
function watchesWork(runs: readonly Run[], { tool, operation }: Run): boolean {
  const lastRun = runs.slice(0, -1).findLastIndex((run) => run.operation === operation)
  const acted = lastRun >= 0 && runs.slice(lastRun).some((run) => run.effect === 'unknown' && succeedsAndMayAct(run))
  return acted || POLLING_TOOLS.includes(tool)
}
