import { FOLD_START, formatCount, oneLine, shellScript } from '@dsh-lean-loop/core'
import type { NamedCall, Source } from './sources.ts'

export const RECALL_TOOL = 'recall_context'

const TITLE_START = `${FOLD_START}; whole in ${RECALL_TOOL}, id `
const SUBJECT_CHARS = 28
const SHORT_ID = { whole: 12, end: 6 }
const VERBS = { result: 'shown by', arguments: 'written in' }
/** Stored sessions hold these markers, and what a fold points at is read back from them: the wording is a format. */
const POINTER =
  /^\[folded [\w -]{1,40}: as (?:lines [\d-]{1,20} )?(shown by|written in) .{1,100} above, id (\S{1,100})\]$/gm

export interface Range {
  readonly count: number
  /** The number of its first line in the file, where the tool gave one. */
  readonly first?: number
}

export interface Pointer {
  readonly marker: string
  /** As `shortId` gives it. */
  readonly id: string
  readonly part: Source['part']
  /** How many lines the marker stands for. */
  readonly count: number
}

/** The first line of every folded result. */
export const title = (handle: string): string => `${TITLE_START}${handle}]`

export const hasTitle = (text: string): boolean => text.startsWith(TITLE_START)

export const isMarker = (line: string): boolean => line.startsWith(FOLD_START)

export function repeatedLines(here: Range, there: Range, { call, part }: Pick<Source, 'call' | 'part'>): string {
  const moved = there.first === undefined || there.first === here.first ? '' : `${lines(there)} `
  return `${FOLD_START} ${lines(here)}: as ${moved}${VERBS[part]} ${describe(call)} above, id ${shortId(call)}]`
}

/** A provider's id takes some 20 tokens. In a marker it only tells calls apart, and its end does that. */
export const shortId = ({ handle }: Pick<NamedCall, 'handle'>): string =>
  handle.length <= SHORT_ID.whole ? handle : `…${handle.slice(-SHORT_ID.end)}`

export const pointersIn = (text: string): Pointer[] =>
  Array.from(text.matchAll(POINTER), ([marker, verb, id = '']) => {
    const [, first = '', last] = /(\d+)(?:-(\d+))?/.exec(marker) ?? []
    const count = last ? Number(last) - Number(first) + 1 : Number(first)
    return { marker, id, part: verb === VERBS.result ? 'result' : 'arguments', count }
  })

export const routineLines = (count: number): string => `${FOLD_START} ${count} routine lines]`

export const otherLines = (count: number): string => `${FOLD_START} ${lines({ count })}]`

export const partOfLine = (chars: number): string => `${FOLD_START} ${formatCount(chars)} characters]`

export const someMatches = (hidden: number, total: number): string => `${FOLD_START} ${hidden} of ${total} matches]`

export const allMatches = (total: number, prefix: string): string =>
  `${FOLD_START} ${total} match${total === 1 ? '' : 'es'} in ${prefix.replace(/:$/, '')}]`

const lines = ({ count, first }: Range): string =>
  first === undefined ? `${count} line${count === 1 ? '' : 's'}` : `lines ${first}-${first + count - 1}`

/** Models are rarely shown call ids, so a call is also named by its tool, and its file's name or its command. */
function describe(call: NamedCall): string {
  const subject = oneLine(call.meaning.paths[0]?.split(/[/\\]/).at(-1) ?? shellScript(call) ?? '', SUBJECT_CHARS)
  return `${oneLine(call.name, SUBJECT_CHARS)}(${subject})`
}
