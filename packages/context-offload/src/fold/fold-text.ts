import { isGrepTool, parseGrepResult, splitStreams } from '@dsh-lean-loop/core'
import { type Kind, kindOf } from './kind.ts'
import { title } from './messages.ts'
import { foldOutput } from './output.ts'
import { foldRepeats } from './repeats.ts'
import { foldSearch, parseMatches } from './search.ts'
import { MIN_REPEAT_CHARS, type NamedCall, type Source } from './sources.ts'
import { asOnScreen } from './terminal.ts'

const MIN_SAVED_CHARS = 100
/** With a smaller share of matches, a search is not laid out by file. */
const MATCH_SHARE = 0.25

/**
 * A result as the model is to see it: `text` itself, unless folding saves enough. Repeats are looked for last, so a
 * command that is run again is cut as it was before, and then shows only what differs.
 */
export function foldText(call: NamedCall, text: string, sources: Iterable<Source>): string {
  if (text.length < MIN_REPEAT_CHARS) return text
  const kind = kindOf(call, text)
  const lines =
    kind.type === 'content'
      ? text.split('\n')
      : splitStreams(asOnScreen(text)).flatMap((stream) => shorten(call, stream, kind))
  const folded = [title(call.handle), ...foldRepeats(call.name, lines, kind, sources)].join('\n')
  return text.length - folded.length >= MIN_SAVED_CHARS ? folded : text
}

function shorten(call: NamedCall, lines: readonly string[], { type, mayCut }: Kind): readonly string[] {
  if (type === 'search') {
    const items = isGrepTool(call) ? parseGrepResult(lines) : parseMatches(lines, mayCut)
    const matches = items.filter((item) => typeof item !== 'string')
    if (matches.length > lines.length * MATCH_SHARE) return foldSearch(items, mayCut)
  }
  return foldOutput(lines, { routine: type === 'output', cut: mayCut })
}
