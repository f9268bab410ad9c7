/**
 * Whether a run has changed the world, or shown that it has changed.
 *
 * No rule can see what an unknown command does, so a change is inferred from what is new: an edit or command with an
 * outcome not seen before is taken to have changed something, and a repeated look that finds something else proves it.
 * Doing the same again with the same outcome is no change, which is why a cycle cannot excuse itself. A change that is
 * missed costs at most a notice, since each refusal rests on evidence of its own.
 */
import { commandsOf, fingerprint, mayAct, reverseEdit, writesFile } from '@dsh-lean-loop/core'
import { isAlike } from './outcome.ts'
import type { Attempt, Past, Run } from './types.ts'

export function isChange({ all, sinceChange }: Past, run: Run, attempt: Attempt): boolean {
  const isRerun = ({ operation }: Run) => operation === run.operation
  if (all.some((earlier) => isRerun(earlier) && isAlike(earlier.outcome, run.outcome))) return false
  // The read that the model is told to make must not count as a repeat.
  if (attempt.result.needsRead || attempt.result.refusal?.retryable) return true
  // What a look finds after an edit that was undone or made again is no sign of any other change.
  if (run.effect === 'look') return sinceChange.findLast((each) => isRerun(each) || hasEdited(each))?.effect === 'look'
  if (!hasRun(attempt)) return false
  if (run.effect === 'edit') return !undoes(sinceChange, attempt)
  return !onlyFailed(attempt) && !(run.outcome.failed && sinceChange.some(isRerun))
}

const hasEdited = ({ effect, outcome }: Run): boolean => effect === 'edit' && !outcome.failed

/** A command that adds to a file changes it each time, however alike its outcomes are. */
export function hasAppended({ call, result }: Attempt): boolean {
  const writers = result.status === 'ok' ? commandsOf(call).filter(writesFile) : []
  return writers.length > 0 && writers.every(({ program, outputs }) => program === 'add-content' || outputs[0]?.append)
}

/** After a tool error nothing has happened, unless it ended a program or a patch part of the way. */
const hasRun = ({ nested, result }: Attempt): boolean =>
  (result.status !== 'failed' && result.status !== 'refused') || nested.length > 0 || result.partial === true

/** Whether an attempt is the edit that takes back one of `runs`. */
export function undoes(runs: readonly Run[], { call, result }: Attempt): boolean {
  const input = result.status === 'ok' ? reverseEdit(call.args) : undefined
  const reverse = input && fingerprint({ name: call.name, input })
  return runs.some(({ operation, outcome }) => operation === reverse && !outcome.failed)
}

/** Whether a command ran one program, which failed. In `fix && test`, the first may have done its work. */
function onlyFailed({ call, result }: Attempt): boolean {
  const acting = commandsOf(call).filter(mayAct)
  return result.status === 'exit' && acting.length === 1 && !acting.some(writesFile)
}
