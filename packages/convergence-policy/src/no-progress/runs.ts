/**
 * Compares a call that has just ended with the calls before it.
 *
 * No rule can see what an unknown command does to the world, so a change is inferred from what is new: an edit or a
 * command whose outcome has not been seen before is taken to have changed something, and so is a repeated look that finds
 * something else. Doing the same thing again with the same outcome is no change, which is why a cycle cannot excuse
 * itself. Equal outcomes are counted from the last change.
 */
import {
  type Call,
  commandsOf,
  type Effect,
  type FileOnDisk,
  fingerprint,
  foundNothing,
  mayAct,
  type Result,
  reverseEdit,
  shellScript,
  timeLimitOf,
  type Visibility,
  writesFile,
} from '@dsh-lean-loop/core'
import { isLap, type Page, pageShown } from './laps.ts'
import { isAlike, isSame, type Outcome, outcomeOf } from './outcome.ts'

/** As many different calls in a row with one outcome are a stall, and so are more than as many that only print. */
export const SAME_ANSWERS = 6

const SYNTAX_ERROR = /bash: .{0,40}(?:syntax error|unexpected EOF)/

export type FileState = Pick<FileOnDisk, 'id' | 'version'>

/** A call that has ended. */
export interface Attempt {
  readonly call: Call
  /** The calls that its program made. */
  readonly nested: readonly Call[]
  readonly result: Result
  readonly step: number
  readonly millis: number
  /** The one file that it reads or edits, as that was just before. */
  readonly file?: FileState
  /** How much of the result the model sees, whenever that is asked. */
  visibility(): Visibility
}

/** An attempt, and how it compares with those before it. */
export interface Run extends Omit<Attempt, 'call' | 'nested' | 'result'> {
  readonly tool: string
  readonly operation: string
  readonly effect: Effect
  readonly outcome: Outcome
  readonly timeLimit?: number
  readonly page?: Page
  /** How often the operation has had this outcome, this run included. */
  readonly count: number
  /** Whether the texts of those runs were not all alike. */
  readonly varies: boolean
  /** The different operations in a row, this one included, that had this one failure or finding. */
  readonly sameAnswers: readonly string[]
  /** Whether it showed only lines that were in view. */
  readonly lap: boolean
  readonly waits: boolean
  readonly followsWait: boolean
  /** `progress` told the model something new. A `change` also makes the next run of every call new. */
  readonly advance?: 'progress' | 'change'
}

/** The runs since a person last wrote, oldest first. */
export interface Past {
  readonly all: readonly Run[]
  readonly sinceChange: readonly Run[]
}

export function compare(past: Past, attempt: Attempt): Run {
  const { call, nested, result, ...rest } = attempt
  const operation = fingerprint(call)
  const outcome = outcomeOf(call, result)
  const previous = past.all.at(-1)
  const twin = twinOf(
    isVoid(call, result) || isBlank(call, result) ? past.all : past.sinceChange,
    call,
    operation,
    outcome,
  )
  const run: Run = {
    ...rest,
    tool: call.name,
    operation,
    effect: call.meaning.effect,
    outcome,
    timeLimit: timeLimitOf(call.args),
    page: pageShown(attempt),
    count: (twin?.count ?? 0) + 1,
    varies: twin !== undefined && (twin.varies || twin.outcome.result.text !== result.text),
    sameAnswers: sameAnswers(previous, call, operation, outcome),
    lap: result.status === 'ok' && isLap(past.sinceChange, call, attempt.file),
    waits: hasRun(attempt) && [call, ...nested].some(({ meaning }) => meaning.waits),
    followsWait: previous !== undefined && (previous.waits || (previous.followsWait && previous.step === attempt.step)),
  }
  return { ...run, advance: advanceOf(past, run, attempt) }
}

/** Whether nothing could alter the outcome, because the call is malformed or does nothing at all. */
export function isVoid(call: Call, result: Result): boolean {
  const script = shellScript(call)?.trim()
  if (result.malformed || script === undefined) return result.malformed === true
  if (result.status === 'ok')
    return commandsOf(call).every(
      ({ program, outputs, captured }) => program === ':' && outputs.length === 0 && !captured,
    )
  // Bash runs the lines before the one that does not parse.
  return (
    !script.includes('\n') &&
    commandsOf(call).some(({ program }) => program === '') &&
    SYNTAX_ERROR.test(result.text.slice(0, 200))
  )
}

/** Whether a tool has turned down a call that gave it nothing to work on. */
function isBlank({ args }: Call, { status }: Result): boolean {
  const values = Object.values(args)
  return status === 'failed' && values.length > 0 && values.every((value) => value === '')
}

/** Whether `call` allows more time than a run that ran out of it. No limit stands for the host's, taken as the longer. */
function allowsLonger(call: Call, { outcome: { result }, timeLimit }: Run): boolean {
  const asked = timeLimitOf(call.args)
  if (result.status !== 'timeout') return false
  return asked === undefined ? timeLimit !== undefined : asked > (timeLimit ?? result.timeoutMs ?? 0)
}

/** The newest run that gave the model this outcome, if the model still has it. */
function twinOf(runs: readonly Run[], call: Call, operation: string, outcome: Outcome): Run | undefined {
  const twin = runs.findLast((run) => run.operation === operation && isSame(run.outcome, outcome))
  return twin && twin.visibility() !== 'gone' && !allowsLonger(call, twin) ? twin : undefined
}

function sameAnswers(previous: Run | undefined, call: Call, operation: string, outcome: Outcome): readonly string[] {
  if (!(outcome.failed || outcome.looks) || findsNothing(call, outcome.result) || commandsOf(call).some(writesFile))
    return []
  const before = previous?.sameAnswers.length && isSame(previous.outcome, outcome) ? previous.sameAnswers : []
  return before.includes(operation) ? before : [...before, operation]
}

/** A batch says so with no output, a count of 0, or words of its own, as in `grep x a || echo none`. */
function findsNothing(call: Call, result: Result): boolean {
  const [line = ''] = result.text.split('\n', 1)
  const echoed = result.status === 'ok' && result.text.trim() === line && shellScript(call)?.includes(line)
  return foundNothing(result) || line === '0' || echoed === true
}

function advanceOf(past: Past, run: Run, attempt: Attempt): Run['advance'] {
  const idle = run.effect === 'print' || run.effect === 'note' || run.lap || run.sameAnswers.length >= SAME_ANSWERS
  if (idle || run.count > 1) return undefined
  const seen = past.all.some(({ operation, outcome }) => operation === run.operation && isAlike(outcome, run.outcome))
  return !seen && changes(past.sinceChange, run, attempt) ? 'change' : 'progress'
}

/** Whether a run with an outcome not seen before shows that the world has changed, or may have changed it. */
function changes(sinceChange: readonly Run[], run: Run, attempt: Attempt): boolean {
  const { call, result } = attempt
  // The read that the model is told to make must not count as a repeat.
  if (result.needsRead || result.refusal?.retryable) return true
  const rerun = sinceChange.some(({ operation }) => operation === run.operation)
  if (run.effect === 'look') return rerun
  if (!hasRun(attempt) || onlyFailed(attempt) || (rerun && run.outcome.failed)) return false
  const input = run.effect === 'edit' ? reverseEdit(call.args) : undefined
  const undone = input && fingerprint({ name: call.name, input })
  return !sinceChange.some(({ operation, outcome }) => operation === undone && !outcome.failed)
}

/** After a tool error nothing has happened, unless it ended a program or a patch part of the way. */
const hasRun = ({ nested, result }: Attempt): boolean =>
  (result.status !== 'failed' && result.status !== 'refused') || nested.length > 0 || result.partial === true

/** Whether a command ran one program, which failed. In `fix && test`, the first may have done its work. */
function onlyFailed({ call, result }: Attempt): boolean {
  const acting = commandsOf(call).filter(mayAct)
  return result.status === 'exit' && acting.length === 1 && !acting.some(writesFile)
}
