import type { SearchMatch } from '@dsh-lean-loop/core'
import { shortenLine } from './long-line.ts'
import { allMatches, someMatches } from './messages.ts'
import { namesFailure } from './trouble.ts'

/** A path and its colon, as `grep` and `rg` put it before a match. A Windows path may name its drive. */
const MATCH_PATH = /^(?:[A-Za-z]:)?[^\s:]{1,300}:/
const LOOKS_LIKE_PATH = /[/\\]|\.[A-Za-z]\w{0,8}:$/
const NUMBERED = /^\d+:/
const FOLDER = /^\S{1,300}[/\\](?=[^\s/\\]+$)/

const LONG_CHARS = 2500
const SHOWN_CHARS = 1200

/** A match, or a line of other text. */
type Item = SearchMatch | string

/**
 * The matches in a command's output. Only a numbered match is unmistakable. `loosely` also takes any other line that
 * starts with a path, unless it reports a failure, and takes a path by itself for a match in its folder.
 */
export const parseMatches = (lines: readonly string[], loosely: boolean): Item[] =>
  lines.map((line) => {
    const [file = ''] = MATCH_PATH.exec(line) ?? []
    const prefix = LOOKS_LIKE_PATH.test(file) ? file : (FOLDER.exec(line)?.[0] ?? '')
    const text = line.slice(prefix.length)
    return prefix && (NUMBERED.test(text) || (loosely && !namesFailure(line))) ? { prefix, text } : line
  })

/** Prints each path once, above its matches. If `mayCut` and that is still long, some matches become a count. */
export function foldSearch(items: readonly Item[], mayCut: boolean): string[] {
  const groups = groupByFile(items)
  const hidden = matchesToHide(mayCut ? groups.filter((group) => typeof group !== 'string') : [])
  return groups.flatMap((group) => {
    if (typeof group === 'string') return [group]
    const { prefix } = group[0] as SearchMatch
    const shown = group.filter((match) => !hidden.has(match)).map(({ text }) => (mayCut ? shortenLine(text) : text))
    if (shown.length === 0) return [allMatches(group.length, prefix)]
    if (group.length === 1) return `${prefix}${shown[0]}`.split('\n')
    const indent = prefix.endsWith(':') ? '' : ' '
    const rest = shown.length < group.length ? [someMatches(group.length - shown.length, group.length)] : []
    return [prefix, ...shown.flatMap((text) => (indent + text).split('\n')), ...rest]
  })
}

function groupByFile(items: readonly Item[]): (SearchMatch[] | string)[] {
  const groups: (SearchMatch[] | string)[] = []
  for (const item of items) {
    const open = groups.at(-1)
    if (typeof item === 'string') groups.push(item)
    else if (typeof open === 'object' && open[0]?.prefix === item.prefix) open.push(item)
    else groups.push([item])
  }
  return groups
}

/**
 * The files take turns to show a match until the room is used, so that no one file crowds out the others. The last
 * match and those that report a failure always stay.
 */
function matchesToHide(files: readonly SearchMatch[][]): Set<SearchMatch> {
  const byTurn = files.flatMap((file) => file.map((match, turn) => ({ match, turn }))).sort((a, b) => a.turn - b.turn)
  const hidden = new Set<SearchMatch>()
  const last = files.at(-1)?.at(-1)
  let chars = 0
  for (const { match, turn } of byTurn) {
    if (chars > SHOWN_CHARS && match !== last && !namesFailure(match.text)) hidden.add(match)
    chars += match.text.length + 1 + (turn === 0 ? match.prefix.length : 0)
  }
  return chars > LONG_CHARS ? hidden : new Set()
}
