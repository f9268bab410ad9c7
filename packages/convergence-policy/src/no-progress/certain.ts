/** The only calls that are refused: those whose outcome is known before they run. */
import { type Call, commandsOf, fingerprint, isShell, reachesOut } from '@dsh-lean-loop/core'
import { isLap, isSameFile, lapsIn } from './laps.ts'
import { isFlaky, printsIn } from './stalls.ts'
import { IN_A_ROW, QUICK_MILLIS } from './thresholds.ts'
import type { FileState, Past, Prospect, Run } from './types.ts'
import { isVoid, wordingBlamed } from './void-calls.ts'

export type Certainty = 'malformed' | 'print' | 'lap' | 'read' | 'edit' | 'unread' | 'quick failure'

/** A script can ask a server without saying so in its command, but its error tells. */
const CONNECTION_TROUBLE =
  /connect|ECONN|ENOTFOUND|EAI_AGAIN|resolve host|no such host|network|socket|timed out|unavailable|not ready|\bHTTP\b|:\/\/|\block(?:ed)?\b|连接/i

export function certaintyOf(past: Past, prospect: Prospect, limit: number): Certainty | undefined {
  const { call, file } = prospect
  const operation = fingerprint(call)
  const { effect } = call.meaning
  const last = past.all.findLast((run) => run.operation === operation)
  const repeated = last && last.count >= limit && last.visibility() !== 'gone' ? last : undefined
  const previous = past.all.at(-1)

  if (repeated && isStillVoid(call, repeated)) return repeated.outcome.failed ? 'malformed' : 'print'
  if (effect === 'print') return printsIn(past.all) >= (repeated ? limit : IN_A_ROW) ? 'print' : undefined
  if (previous?.wait && isShell(call.name)) return undefined
  if (effect === 'look' && hasReasonToLook(previous, last)) return undefined
  if (lapsIn(past.sinceChange) >= limit && isLap(past.sinceChange, call, file)) return 'lap'
  if (!repeated || !past.sinceChange.includes(repeated)) return undefined
  if (followsFromFile(repeated, file)) return effect === 'look' ? 'read' : 'edit'
  if (repeated === previous && repeated.outcome.result.needsRead && isSameFile(repeated.file, file)) return 'unread'
  return failsAtOnce(past.all.slice(-limit), repeated, prospect) && !isFlaky(past.all, repeated)
    ? 'quick failure'
    : undefined
}

const isStillVoid = (call: Call, { outcome: { result }, wording }: Run): boolean =>
  isVoid(call, result) && wording === wordingBlamed(call, result)

/** The model may be after what a fold hid last time, or after the exact text that an edit has just missed. */
function hasReasonToLook(previous: Run | undefined, lastLook: Run | undefined): boolean {
  return (
    lastLook?.visibility() === 'folded' ||
    (previous?.effect === 'edit' && previous.outcome.failed && previous.count === 1)
  )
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
