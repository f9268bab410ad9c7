import { moreHere, moreMatches, pastTheMatches, SOME_WORDS } from './messages.ts'

/** A text to search, and how to say where it is from. */
export interface Place {
  readonly text: string
  label(): string
}

const MAX_WORDS = 12
const PAGE_CHARS = 4000
const LINE_CHARS = { match: 300, context: 120 }
/** In a search of many calls, one call's matches must not crowd out the others'. */
const MATCHES_PER_PLACE = 5

interface Match {
  readonly place: Place
  readonly lines: readonly string[]
  readonly index: number
  /** How many further matches in its place are left out. */
  readonly omitted: number
}

/**
 * One page of the lines that hold the most of the query's words, in any letter case, each with the line before and
 * after it. `offset` counts matches. Undefined when no line holds any.
 */
export function search(
  places: readonly Place[],
  query: string,
  { offset = 0, perPlace = MATCHES_PER_PLACE } = {},
): string | undefined {
  const words = wordsOf(query)
  const scoreOf = (text: string) => words.filter((word) => text.includes(word)).length
  let best = 1
  let matches: Match[] = []
  for (const place of places) {
    const lower = place.text.toLowerCase()
    if (scoreOf(lower) < best) continue
    const scores = lower.split('\n').map(scoreOf)
    const top = scores.reduce((a, b) => Math.max(a, b))
    if (top < best) continue
    if (top > best) [best, matches] = [top, []]
    const lines = place.text.split('\n')
    const found = scores.flatMap((score, index) => (score === top ? index : []))
    for (const [nth, index] of found.slice(0, perPlace).entries())
      matches.push({ place, lines, index, omitted: nth + 1 === perPlace ? found.length - perPlace : 0 })
  }
  if (matches.length === 0) return undefined
  if (offset >= matches.length) throw new Error(pastTheMatches(matches.length))
  return [...(best < words.length ? [SOME_WORDS] : []), ...page(matches, offset, words)].join('\n')
}

/** Models put quotes around a phrase, or `|` between alternatives, and mean neither as text. */
function wordsOf(query: string): string[] {
  const lower = query.toLowerCase().trim()
  const words = [...new Set(lower.split(/[\s"`|]+/))].filter(Boolean).slice(0, MAX_WORDS)
  return words.length > 0 ? words : [lower]
}

function page(matches: readonly Match[], offset: number, words: readonly string[]): string[] {
  const shown: string[] = []
  let chars = 0
  for (let next = offset; next < matches.length; next++) {
    if (chars > PAGE_CHARS) return [...shown, moreMatches(next)]
    const [before, match, after] = [next > offset ? matches[next - 1] : undefined, matches[next], matches[next + 1]]
    const lines = format(match as Match, before, after, words)
    shown.push(...lines)
    chars += lines.join('\n').length
  }
  return shown
}

/** A match and its neighbouring lines, without those that the match before or after it shows. */
function format(match: Match, before: Match | undefined, after: Match | undefined, words: readonly string[]): string[] {
  const { place, lines, index, omitted } = match
  const gap = before?.place === place ? index - before.index : undefined
  const context = (at: number) => (lines[at]?.trim() ? [`  ${excerpt(lines[at], 0, LINE_CHARS.context)}`] : [])
  const line = lines[index] ?? ''
  const lower = line.toLowerCase()
  const first = Math.min(...words.map((word) => lower.indexOf(word)).filter((at) => at >= 0))
  return [
    ...(gap === undefined ? [`${place.label()}:`] : gap > 3 ? ['  …'] : []),
    ...(gap === undefined || gap > 2 ? context(index - 1) : []),
    `> ${excerpt(line, first, LINE_CHARS.match)}`,
    ...(after?.place === place && after.index === index + 1 ? [] : context(index + 1)),
    ...(omitted > 0 ? [moreHere(omitted)] : []),
  ]
}

/** At most `max` characters of a line, with the one at `at` among them. */
function excerpt(line: string, at: number, max: number): string {
  const start = Math.max(0, Math.min(at - (max >> 2), line.length - max))
  const part = line.slice(start, start + max).trimEnd()
  return `${start > 0 ? '…' : ''}${part.toWellFormed()}${start + max < line.length ? '…' : ''}`
}
