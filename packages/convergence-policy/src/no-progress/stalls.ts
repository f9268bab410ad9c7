/** What happens after a call that ran and brought nothing new. */
import { POLLING_TOOLS } from '@dsh-lean-loop/core'
import { lapsIn } from './laps.ts'
import { type Past, type Run, SAME_ANSWERS } from './runs.ts'

/** A call that takes longer may be waiting for something. */
export const QUICK_MILLIS = 1000
/** Repetition that is meant, such as a benchmark, is left alone until this run. */
const LONG_RUN = 12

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
  readonly countsTowardStop: boolean
}

/** `past` ends with `run`. */
export function stallOf(past: Past, run: Run, limit: number): Stall | undefined {
  const stalls: Stall[] = [
    { kind: 'repeat', count: run.count, from: limit + 1 },
    { kind: 'lap', count: run.lap ? lapsIn(past.sinceChange) : 0, from: limit + 1 },
    { kind: 'print', count: printsIn(past.all), from: SAME_ANSWERS + 1 },
    { kind: 'same answer', count: run.sameAnswers.length, from: SAME_ANSWERS },
  ]
  return stalls.find(({ count, from }) => count >= from)
}

/** The last row that fits applies. */
export function respond({ all, sinceChange }: Past, run: Run, { count, from }: Stall): Response {
  const longRun = Math.max(LONG_RUN, from)
  const [first, late] = [count === from, count >= longRun]
  const rows: (Response & { fits: boolean })[] = [
    {
      row: 'may act',
      fits: succeedsAndMayAct(run) || run.millis > QUICK_MILLIS || isFlaky(all, run),
      notice: first || late,
      countsTowardStop: late,
    },
    { row: 'timings differ', fits: succeedsAndMayAct(run) && run.varies, notice: late, countsTowardStop: late },
    { row: 'waits', fits: run.waits || run.followsWait, notice: count === longRun, countsTowardStop: false },
  ]
  const row = rows.findLast(({ fits }) => fits)
  return row ?? { row: 'looks or fails', notice: true, countsTowardStop: late || !watchesWork(sinceChange, run) }
}

/** The newest calls in a row that only printed literal text. */
export const printsIn = (runs: readonly Run[]): number =>
  runs.length - 1 - runs.findLastIndex(({ effect }) => effect !== 'print')

const succeedsAndMayAct = ({ effect, outcome }: Run): boolean =>
  !outcome.failed && (effect === 'unknown' || effect === 'edit')

/** A test that passes and fails by turns, with no other change between, is run again on purpose. */
export function isFlaky(runs: readonly Run[], { operation }: Run): boolean {
  const otherChange = runs.findLastIndex(
    (run) => run.operation !== operation && (run.advance === 'change' || run.effect === 'edit'),
  )
  return runs.slice(otherChange + 1).some((run) => run.operation === operation && succeedsAndMayAct(run))
}

/** Whether a call checks on work that goes on unseen: a job, or a migration or key press since its last run. */
function watchesWork(runs: readonly Run[], { tool, operation }: Run): boolean {
  const lastRun = runs.slice(0, -1).findLastIndex((run) => run.operation === operation)
  const acted = lastRun >= 0 && runs.slice(lastRun).some((run) => run.effect === 'unknown' && succeedsAndMayAct(run))
  return acted || POLLING_TOOLS.includes(tool)
}
