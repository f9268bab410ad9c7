import { type Call, digest, isShell, type Result } from '@dsh-lean-loop/core'

/** What differs between two runs of anything. Every repetition is bounded, so a match costs constant time. */
const NOISE = new RegExp(
  [
    String.raw`\b(?:\d{1,4}[hm] ?){0,2}\d{1,9}(?:[.,]\d{1,9})? ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|mins?|minutes?)\b`,
    String.raw`\b(?:elapsed|duration|took|time)(?:_ms)?["' :=]{1,4}[\d.:]{1,16}`,
    String.raw`\b(?:pid|process(?: id)?)["' :=#(]{1,4}\d{1,8}|\(node:\d{1,8}\)|==\d{1,8}==|: line \d{1,6}: {1,6}\d{1,8} `,
    String.raw`(?:/tmp|/var/folders/[^/\s]{1,9}/[^/\s]{1,40}/T|\\Temp)[/\\](?:pytest-of-\w{1,40}/)?[\w.-]{1,80}`,
    String.raw`\b0x[0-9a-f]{8,16}\b|background job [\w-]{1,40}\]`,
  ].join('|'),
  'gi',
)
/** A test runner's clock is noise. In a log or a listing that the model looks at, the time is news. */
const CLOCK = /\b\d\d[:_]\d\d[:_]\d\d(?:[.,_]\d{1,9})?/g

/** The same for two results that tell the model the same. */
export function outcomeOf({ name, meaning }: Call, { status, text }: Result): string {
  const looks = meaning.effect === 'look'
  const showsFile = looks && meaning.paths.length > 0
  if (showsFile || (looks && !isShell(name))) return digest(status + text)
  const quiet = text.replace(NOISE, '~')
  return digest(status + (looks ? quiet : quiet.replace(CLOCK, '~')))
}
