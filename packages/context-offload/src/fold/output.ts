import { isStatusLine } from '@dsh-lean-loop/core'
import { sizeOf } from './lines.ts'
import { shortenLine } from './long-line.ts'
import { otherLines, routineLines } from './messages.ts'
import { isRoutine } from './routine.ts'
import { findReports } from './trouble.ts'

const LONG_CHARS = 2500
const START_CHARS = 400
/** A command's summary comes last. */
const END_CHARS = 800
/** Lines are unusual when fewer than this many start with their word. They stay if together they are no longer. */
const UNUSUAL = { lines: 4, chars: 1500 }
/** A few ticks from the model's own script are its answer, and a short gap saves less than its marker takes. */
const MIN_GAP = { routineLines: 5, chars: 160 }

type Fate = 'shown' | 'routine' | 'cut'

export interface Allowed {
  readonly routine: boolean
  readonly cut: boolean
}

/**
 * Shortens the output of a command. Routine lines become a count. If the rest is still long, what stays is its start
 * and end, and the lines that are unlike the others: an error stands out so in a language that no word list knows.
 * Each report of trouble stays whatever else is decided.
 */
export function foldOutput(lines: readonly string[], allowed: Allowed): readonly string[] {
  const fates = lines.map((line): Fate => (allowed.routine && isRoutine(line) ? 'routine' : 'shown'))
  const rest = [...lines.keys()].filter((i) => fates[i] === 'shown')
  const long = allowed.cut && sizeOf(pick(lines, rest)) > LONG_CHARS
  if (!long && rest.length === lines.length) return lines

  if (long) for (const i of linesToCut(lines, rest)) fates[i] = 'cut'
  for (const { line, heading, from, to } of findReports(lines)) {
    if (fates[heading] === 'cut') fates[heading] = 'shown'
    for (let i = from; i < to; i++) if (fates[i] === 'cut' || i === line) fates[i] = 'shown'
  }
  return render(lines, fates, long ? shortenLine : (line) => line)
}

const pick = (lines: readonly string[], indexes: readonly number[]): string[] => indexes.map((i) => lines[i] as string)

function linesToCut(lines: readonly string[], indexes: readonly number[]): number[] {
  const texts = pick(lines, indexes)
  const middle = indexes.slice(countWithin(START_CHARS, texts), -countWithin(END_CHARS, texts.toReversed()))
  const byFirstWord = Map.groupBy(indexes, (i) => /\p{L}{2,}/u.exec((lines[i] as string).slice(0, 60))?.[0])
  const unusual = new Set([...byFirstWord.values()].filter(({ length }) => length < UNUSUAL.lines).flat())
  const usual = middle.filter((i) => !unusual.has(i))
  const fewUnusual = sizeOf(pick(lines, middle)) - sizeOf(pick(lines, usual)) <= UNUSUAL.chars
  return (fewUnusual ? usual : middle).filter((i) => !isStatusLine(lines[i] as string))
}

/** How many of the lines start within the first `chars`. */
function countWithin(chars: number, lines: readonly string[]): number {
  let count = 0
  for (let used = 0; used < chars && count < lines.length; count++) used += (lines[count] as string).length + 1
  return count
}

function render(lines: readonly string[], fates: readonly Fate[], show: (line: string) => string): string[] {
  const parts: (readonly string[])[] = []
  for (let from = 0; from < lines.length; ) {
    let to = from
    while (to < lines.length && (fates[to] !== 'shown' || (to > from && !lines[to]?.trim()))) to++
    // The last routine line says how far the command got.
    if (to > from && fates[to - 1] === 'routine') to--
    if (to > from) parts.push(markGap(lines.slice(from, to), fates.slice(from, to).includes('cut')))
    if (to < lines.length) parts.push(show(lines[to] as string).split('\n'))
    from = to + 1
  }
  return parts.flat()
}

function markGap(gap: readonly string[], cut: boolean): readonly string[] {
  if (sizeOf(gap) < MIN_GAP.chars) return gap
  if (cut) return [otherLines(gap.length)]
  return gap.length < MIN_GAP.routineLines ? gap : [routineLines(gap.length)]
}
