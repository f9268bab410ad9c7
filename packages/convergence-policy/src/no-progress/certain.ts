/** The only calls that are refused: those whose outcome is known before they run. */
import { type Call, commandsOf, fingerprint, isShell, reachesOut } from '@dsh-lean-loop/core'
import { isLap, isSameFile, lapsIn } from './laps.ts'
import { type FileState, isVoid, type Past, type Run, SAME_ANSWERS } from './runs.ts'
import { isFlaky, printsIn, QUICK_MILLIS } from './stalls.ts'

export type Certainty = 'malformed' | 'print' | 'lap' | 'read' | 'edit' | 'quick failure'

/** A call that is about to run. */
export interface Prospect {
  readonly call: Call
  /** The one file that it reads or edits. */
  readonly file?: FileState
  hasBackgroundWork(): boolean
}

/** A script can ask a server without saying so in its command, but its error tells. */
const CONNECTION_TROUBLE =
  /connect|ECONN|ENOTFOUND|EAI_AGAIN|resolve host|no such host|network|socket|timed out|unavailable|not ready|\bHTTP\b|:\/\/|\block(?:ed)?\b|连接/i

export function certaintyOf(past: Past, prospect: Prospect, limit: number): Certainty | undefined {
  const { call, file } = prospect
  const operation = fingerprint(call)
  const last = past.all.findLast((run) => run.operation === operation)
  const repeated = last && last.count >= limit && last.visibility() !== 'gone' ? last : undefined

  if (repeated && isVoid(call, repeated.outcome.result)) return repeated.outcome.failed ? 'malformed' : 'print'
  if (call.meaning.effect === 'print')
    return printsIn(past.all) >= (repeated ? limit : SAME_ANSWERS) ? 'print' : undefined
  // The model may be after what the fold hid.
  if (call.meaning.effect === 'look' && last?.visibility() === 'folded') return undefined
  if (lapsIn(past.sinceChange) >= limit && isLap(past.sinceChange, call, file)) return 'lap'
  if (!repeated || !past.sinceChange.includes(repeated)) return undefined
  if (followsFromFile(repeated, file)) return call.meaning.effect === 'look' ? 'read' : 'edit'
  if (isFlaky(past.all, repeated)) return undefined
  return failsAtOnce(past.all.slice(-limit), repeated, prospect) ? 'quick failure' : undefined
}

/** Whether a run's outcome came from nothing but the content of a file, which is still the same. */
function followsFromFile({ tool, effect, outcome, file }: Run, now: FileState | undefined): boolean {
  if (!isSameFile(file, now)) return false
  if (outcome.failed) return outcome.result.mismatch === true
  return effect === 'look' && (now?.version !== undefined || !isShell(tool))
}

/** The one outcome that is taken for certain though it is not: someone could change a file between the two calls. */
function failsAtOnce(
  newest: readonly Run[],
  { operation, outcome }: Run,
  { call, hasBackgroundWork }: Prospect,
): boolean {
  const { status, text } = outcome.result
  const alike = (run: Run) =>
    run.operation === operation && run.outcome.result.text === text && run.millis < QUICK_MILLIS
  if (status !== 'exit' || call.meaning.waits || !newest.every(alike)) return false
  return !commandsOf(call).some(reachesOut) && !CONNECTION_TROUBLE.test(text) && !hasBackgroundWork()
}
