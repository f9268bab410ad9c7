import type { Line } from '@dsh-lean-loop/core'
import type { Hunk } from './hunks.ts'
import { isComment, opensWithEllipsis, type Wording, wordingOf } from './remarks.ts'
import { REAL_PART, sizeOf } from './size.ts'

/** How many lines must be gone where a remark stands with no new code beside it. */
const GONE_IF_ALONE = { sure: 3, likely: 5 }
/** Among new code, how many more lines must have gone than came. */
const SHRUNK_IF_SURE = 8
/** New code that is this many times shorter than what went cannot be all that replaces it. */
const FAR_SHORTER = 4
/** In Python this is also the honest body of a new protocol or overload. */
const STUB = '...'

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
 * even sure words need much to be gone, and more if they stand right above that code and so may be about it.
 * Small gaps add up, as when every function's body becomes "// unchanged".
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
  const code = remarks.get(undefined) ?? []
  const came = sizeOf(code)
  const gap = (line: Line | undefined, weight = 1) => line && { line, dropped, weight }
  const first = (wording: Wording, fits: (line: Line) => boolean) => gap(remarks.get(wording)?.find(fits))

  for (const wording of ['sure', 'likely'] as const) {
    const [line] = remarks.get(wording) ?? []
    if (line && came === 0) return gap(line, gone / GONE_IF_ALONE[wording])
  }
  // A comment in place of comments is only reworded.
  const wasComment = ({ text }: Line) => !isProse && (isComment(text) || text.startsWith('*'))
  const farShorter = sizeOf(dropped.filter((line) => !wasComment(line))) >= REAL_PART + FAR_SHORTER * came
  const newCode = new Set(code.map(({ number }) => number))
  const describesNothingNew = (line: Line) =>
    !newCode.has(line.number + 1) || standsApart(line) || opensWithEllipsis(line.text)
  // Below a dropped comment stands the code that it described, and the new comment may describe that now.
  const isAlone = came === 0 && !dropped.slice(-1).some(wasComment)

  return (
    first('sure', (line) => gone >= REAL_PART || (gone - came >= SHRUNK_IF_SURE && describesNothingNew(line))) ??
    first(
      'likely',
      (line) => farShorter || (gone - came >= REAL_PART && line.text !== STUB && describesNothingNew(line)),
    ) ??
    first('faint', (line) => farShorter && describesNothingNew(line)) ??
    first('none', (line) => farShorter && isCopy && (isAlone || standsApart(line)))
  )
}
