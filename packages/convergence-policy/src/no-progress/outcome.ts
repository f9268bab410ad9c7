/**
 * Whether two results tell the model the same.
 *
 * What a look finds is compared as it is. Any other success is compared without its timings. A failure is also compared
 * without the clock times, ids, seeds and temporary paths that differ in each run of the same error. Counts and
 * percentages always stay. Every repetition in these patterns is bounded, so they take linear time.
 */
import { type Call, digest, type Result, remember, withoutSpillPaths } from '@dsh-lean-loop/core'

export interface Outcome {
  readonly result: Result
  /** Whether the call failed, or its output reports a failure, as that of `npm test | tail` can. */
  readonly failed: boolean
  readonly looks: boolean
  /** The start of the call's own arguments. An id or path that stands there is the subject of an error, not noise. */
  readonly subject: string
}

const anyOf = (flags: string, ...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags)

const TIMINGS = anyOf(
  'gi',
  /\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:[.,]\d{1,9})? ?(?:(?:[nµμum]?s|secs?|(?:milli)?seconds?|mins?|minutes?|(?:[kmg]i?b|it)\/s)\b|毫?秒)/,
  /\b(?:elapsed|duration|took|time)(?:_?ms)?["' :=]{1,4}[\d.:]{1,16}/,
)
const PARTICULARS = anyOf(
  'gi',
  /\b(?:\d{4}-\d\d-\d\d[T ])?\d\d?[:_]\d\d[:_]\d\d(?:[.,_]\d{1,9})?|\b\d{4}-\d\d-\d\dT[\d_-]{8,12}|\b1\d{9}(?:\.\d{1,9}|(?:\d{3}){0,3})\b/,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?:0x)?(?=\d{0,63}[a-f])[\da-f]{8,64}\b|\b0x\d{8,16}\b|\breq[_-](?:\w{4,64}|\d{1,3})/,
  /(?:\b|_)(?:(?:request|req|trace|span|correlation|ray|session|run|build|job|task|error|event|txn?|transaction)?[ _-]?id|\w{0,20}seed(?: is| was)?|pid|process|background job)["' :=#(]{1,4}(?=[\w-]{0,63}\d)[\w-]{1,64}/,
  /(?:request|trace|correlation)[ _-]?id["' :=]{1,4}[\w+/=-]{1,128}|\b(?:request|ref(?:erence)?|trace|incident)(?:[ :=#]{1,3}\d{4,32}|(?:=|: )\d{1,3}\b)/,
  /\(node:\d{1,8}\)|==\d{1,8}==|: line \d{1,6}: {1,6}\d{1,8} /,
  /(?:\/tmp|\/var\/folders\/[^/\s]{1,9}\/[^/\s]{1,40}\/T|\\Temp)[/\\](?:pytest-of-\w{1,40}\/)?[\w.-]{1,80}(?:[/\\]\w{1,40}[_-](?=\w{0,7}\d)\w{8,32}\b)?/,
)
const FAILURE_REPORT = anyOf(
  'm',
  /^[ \t]{0,8}(?:FAIL(?:ED|URE)?\b|(?:\w{0,40}(?:Error|Exception)|ERROR|error|[Ff]atal|FATAL|panic)(?:\[\w{1,9}\])?:|Traceback \(|npm (?:ERR!|error))/,
  /\b[1-9]\d{0,5} (?:tests? )?(?:failed|failing|failures?)\b|\bFound [1-9]\d{0,5} errors?\b|\bBUILD FAIL/,
  /: (?:error:|command not found|No such file or directory$)|\[Errno \d/,
  /^[\d\-/:.,TZ[\] ]{0,40}(?:ERROR|FATAL)\b|^(?:Failed to |not ok \d)|: Permission denied$/,
  /"(?:ok|success)" ?: ?false|"status" ?: ?"(?:error|failed)"/,
  /^HTTP(?:\/[\d.]{1,3})? [45]\d\d|"error" ?: ?(?:"[^"]|\{ ?["\n])|"exitCode" ?: ?[1-9]/,
)
/** A program reports a failure at the start or the end of its output. */
const REPORT_CHARS = 2000
const SUBJECT_CHARS = 1000

const gists = new WeakMap<Outcome, string>()
const outlines = new WeakMap<Outcome, string>()

export function outcomeOf({ meaning, args }: Call, result: Result): Outcome {
  const ends = `${result.text.slice(0, REPORT_CHARS)}\n${result.text.slice(-REPORT_CHARS)}`
  const failed = result.status !== 'ok' || (meaning.effect === 'unknown' && FAILURE_REPORT.test(ends))
  const words = Object.values(args).map((arg) => (typeof arg === 'object' ? '' : String(arg).slice(0, SUBJECT_CHARS)))
  return {
    result,
    failed,
    looks: meaning.effect === 'look',
    subject: failed ? words.join(' ').slice(0, SUBJECT_CHARS) : '',
  }
}

export const isSame = (a: Outcome, b: Outcome): boolean =>
  a.result.status === b.result.status && (isIdentical(a.result, b.result) || gistOf(a) === gistOf(b))

/** A success with a new id or clock time is a new outcome, but no sign that anything else has changed. */
export const isAlike = (a: Outcome, b: Outcome): boolean =>
  a.result.status === b.result.status && (isIdentical(a.result, b.result) || outlineOf(a) === outlineOf(b))

const isIdentical = (a: Result, b: Result): boolean => a.text === b.text && !a.attachments && !b.attachments

function gistOf(outcome: Outcome): string {
  if (outcome.failed) return outlineOf(outcome)
  return digestOf(outcome, gists, (text) => (outcome.looks ? text : text.replace(TIMINGS, '~')))
}

function outlineOf(outcome: Outcome): string {
  const isSubject = (match: string) => {
    const value = match.split(/["' :=#(]/).at(-1) ?? ''
    return value.length > 2 && outcome.subject.includes(value)
  }
  return digestOf(outcome, outlines, (text) =>
    text.replace(PARTICULARS, (match) => (isSubject(match) ? match : '~')).replace(TIMINGS, '~'),
  )
}

/** Worked out only for the few outcomes that are ever compared. Of a refusal, only the message is the same each time. */
const digestOf = (outcome: Outcome, known: WeakMap<Outcome, string>, withoutNoise: (text: string) => string): string =>
  remember(known, outcome, () => {
    const { text, refusal, attachments = [] } = outcome.result
    return digest((refusal?.message ?? withoutNoise(withoutSpillPaths(text))) + JSON.stringify(attachments))
  })
