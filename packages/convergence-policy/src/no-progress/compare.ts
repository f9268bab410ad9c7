/** Compares a call that has just ended with the calls before it. */
import {
  type Call,
  commandsOf,
  fingerprint,
  foundNothing,
  isShell,
  type Result,
  shellScript,
  timeLimitOf,
  writesFile,
} from '@dsh-lean-loop/core'
import { hasAppended, isChange } from './changes.ts'
import { isLap, pageShown } from './laps.ts'
import { isSame, type Outcome, outcomeOf } from './outcome.ts'
import { IN_A_ROW, REAL_WAIT_MILLIS } from './thresholds.ts'
import type { Attempt, Past, Run } from './types.ts'
import { isBlank, isVoid, wordingBlamed } from './void-calls.ts'

const TALLY = /^(?:(?:total )?0|True|False|null|\[\])$/

export function compare(past: Past, attempt: Attempt): Run {
  const { call, nested: _nested, result, ...facts } = attempt
  const operation = fingerprint(call)
  const outcome = outcomeOf(call, result)
  const previous = past.sinceChange.at(-1)
  const counted = isVoid(call, result) || isBlank(call, result) ? past.all : past.sinceChange
  const equal = counted.findLast((run) => run.operation === operation && isSame(run.outcome, outcome))
  const twin = equal && equal.visibility() !== 'gone' && !allowsLonger(call, equal) ? equal : undefined
  const page = pageShown(attempt)
  const run: Run = {
    ...facts,
    tool: call.name,
    operation,
    wording: wordingBlamed(call, result),
    effect: call.meaning.effect,
    outcome,
    timeLimit: timeLimitOf(call.args),
    page,
    count: (twin?.count ?? 0) + 1,
    varies: twin !== undefined && (twin.varies || twin.outcome.result.text !== result.text),
    sameAnswers: isAnswer(call, outcome) ? answersBefore(previous, outcome) + (equal ? 0 : 1) : 0,
    lap: result.status === 'ok' && isLap(past.sinceChange, call, attempt.file, page?.total),
    appended: hasAppended(attempt),
    wait: waitOf(attempt, previous),
  }
  return { ...run, advance: advanceOf(past, run, attempt) }
}

function advanceOf(past: Past, run: Run, attempt: Attempt): Run['advance'] {
  const { count, lap, sameAnswers, effect, outcome } = run
  // The host sends no notice of a job's end to a model that has waited for it.
  if (run.work === 'ended') return 'change'
  if (count > 1 || lap || sameAnswers >= IN_A_ROW || effect === 'print' || effect === 'note') return undefined
  if (isChange(past, run, attempt)) return 'change'
  // Another way to get a known error, such as one more edit that misses, teaches nothing.
  const known =
    outcome.failed &&
    sameAnswers > 0 &&
    past.sinceChange.some((earlier) => earlier.outcome.failed && isSame(earlier.outcome, outcome))
  return known ? undefined : 'progress'
}

/** Whether `call` allows more time than a run that ran out of it. The host's own limit is taken to be the longer. */
function allowsLonger(call: Call, { outcome: { result }, timeLimit }: Run): boolean {
  if (result.status !== 'timeout') return false
  const asked = timeLimitOf(call.args)
  return asked === undefined ? timeLimit !== undefined : asked > (timeLimit ?? result.timeoutMs ?? 0)
}

/** A failure, or what a look has found. Batch work is not: it succeeds, writes or finds nothing. */
const isAnswer = (call: Call, { failed, looks, result }: Outcome): boolean =>
  (failed || looks) && !findsNothing(call, result) && !commandsOf(call).some(writesFile)

/** A check says so with no output, a bare tally, or words of its own, as in `grep x a || echo none`. */
function findsNothing(call: Call, result: Result): boolean {
  const line = result.text.split('\n', 1).join().trim()
  const echoed = result.status === 'ok' && result.text.trim() === line && shellScript(call)?.includes(line)
  return foundNothing(result) || TALLY.test(line) || echoed === true
}

const answersBefore = (previous: Run | undefined, outcome: Outcome): number =>
  previous?.sameAnswers && isSame(previous.outcome, outcome) ? previous.sameAnswers : 0

/** A wait that ends at once is none. All the calls of the step that follows a wait come straight after it. */
function waitOf({ call, nested, result, millis, step }: Attempt, previous: Run | undefined): Run['wait'] {
  // No process is that quick: the call is replayed from a recording without times.
  const untimed = millis === 0 && [call, ...nested].some(({ name }) => isShell(name))
  const lasted = untimed || millis >= REAL_WAIT_MILLIS || result.status === 'timeout'
  if (lasted && result.status !== 'refused' && [call, ...nested].some(({ meaning }) => meaning.waits)) return 'own'
  return previous?.wait === 'own' || (previous?.wait && previous.step === step) ? 'before' : undefined
}
