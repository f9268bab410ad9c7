import type { Line } from '@dsh-lean-loop/core'
import type { Hunk } from './hunks.ts'
import { isComment, wordingOf } from './remarks.ts'
import { REAL_PART, sizeOf } from './size.ts'

/** How many lines must be gone where a remark stands with no new code beside it. */
const GONE_IF_ALONE = { sure: 3, likely: 5 }
/** Among new code, how many more lines must have gone than came. */
const SHRUNK_IF_SURE = 8
/** New code that is this many times shorter than what went cannot be all that replaces it. */
const FAR_SHORTER = 4

export interface Surroundings {
  readonly isProse: boolean
  /** Whether a whole file is written, and most of its lines are copied from the old one. */
  readonly isCopy: boolean
  /** Whether the line below is blank, closes a block or is the end, so that a comment on this line describes nothing. */
  standsApart(line: Line): boolean
}

export interface StandIn {
  readonly line: Line
  readonly dropped: readonly Line[]
}

/**
 * The remark that stands in for dropped lines, if one does.
 *
 * Words and effect make up for each other. "... rest unchanged" in place of three lines is an omission. A comment
 * with no telling word is one only in place of a long stretch of a file that is otherwise copied. Among new code,
 * even sure words need much to be gone. Small gaps add up, as when every function's body becomes "// unchanged".
 */
export function findOmission(hunks: readonly Hunk[], surroundings: Surroundings): StandIn | undefined {
  const gaps = hunks.flatMap((hunk) => gapIn(hunk, surroundings) ?? [])
  const [widest] = gaps.toSorted((a, b) => b.weight - a.weight)
  const weight = gaps.reduce((sum, gap) => sum + gap.weight, 0)
  return widest && weight >= 1 ? { line: widest.line, dropped: gaps.flatMap((gap) => gap.dropped) } : undefined
}

/** A gap with a weight of 1 is an omission by itself. */
function gapIn({ added, dropped }: Hunk, surroundings: Surroundings): (StandIn & { weight: number }) | undefined {
  const { isProse, isCopy, standsApart } = surroundings
  const gone = sizeOf(dropped)
  if (gone < 2) return undefined
  const remarks = Map.groupBy(added, ({ text }) => wordingOf(text, isProse))
  const came = sizeOf(remarks.get(undefined) ?? [])
  const gap = (line: Line | undefined, weight = 1) => line && { line, dropped, weight }

  for (const wording of ['sure', 'likely'] as const) {
    const [line] = remarks.get(wording) ?? []
    if (line && came === 0) return gap(line, gone / GONE_IF_ALONE[wording])
    if (line && wording === 'sure' && (gone >= REAL_PART || gone - came >= SHRUNK_IF_SURE)) return gap(line)
    if (line && gone - came >= REAL_PART) return gap(line)
  }
  // A comment in place of comments is only reworded.
  const wasComment = ({ text }: Line) => !isProse && (isComment(text) || text.startsWith('*'))
  if (sizeOf(dropped.filter((line) => !wasComment(line))) < REAL_PART + FAR_SHORTER * came) return undefined
  const faint = remarks.get('faint')?.find((line) => came === 0 || standsApart(line))
  if (faint || !isCopy) return gap(faint)
  // Below a dropped comment stands the code that it described, and the new comment may describe that now.
  const mayDescribe = came > 0 || dropped.slice(-1).some(wasComment)
  return gap(remarks.get('none')?.find((line) => !mayDescribe || standsApart(line)))
}
