import { type Call, digest, isShell, type Result } from '@dsh-lean-loop/core'

/** What differs between two runs of anything. Every repetition is bounded, so a match costs constant time. */
const NOISE = new RegExp(
  [
    String.raw`\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:[.,]\d{1,9})? ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|mins?|minutes?)\b`,
    String.raw`\b(?:elapsed|duration|took|time|start at)(?:_ms)?["' :=]{1,4}[\d.:]{1,16}`,
    String.raw`\b(?:pid|process(?: id)?)["' :=#(]{1,4}\d{1,8}|\(node:\d{1,8}\)|==\d{1,8}==|: line \d{1,6}: {1,6}\d{1,8} `,
    String.raw`(?:/tmp|/var/folders/[^/\s]{1,9}/[^/\s]{1,40}/T|\\Temp)[/\\](?:pytest-of-\w{1,40}/)?[\w.-]{1,80}`,
    String.raw`\b0x[0-9a-f]{8,16}\b|background job [\w-]{1,40}\]`,
  ].join('|'),
  'gi',
)
/** The time of day is noise around an error, and news in a log that goes on. */
const CLOCK = /\b\d\d[:_]\d\d[:_]\d\d(?:[.,_]\d{1,9})?/g

export interface Outcome {
  /** The same for two results that tell the model the same. */
  readonly outcome: string
  /** The same also for two runs of a program that differ only in the time of day. */
  readonly gist: string
}

export function outcomeOf({ name, meaning }: Call, { status, text }: Result): Outcome {
  const looks = meaning.effect === 'look'
  const verbatim = looks && (meaning.paths.length > 0 || !isShell(name))
  const masked = verbatim ? text : text.replace(NOISE, '~')
  // What looks like noise is the answer when there is nothing else, as with `mktemp`.
  const quiet = masked.trim() === '~' ? text : masked
  const timeless = looks && status === 'ok' ? quiet : quiet.replace(CLOCK, '~')
  const gist = digest(status + timeless)
  return { gist, outcome: status === 'ok' && timeless !== quiet ? digest(status + quiet) : gist }
}
