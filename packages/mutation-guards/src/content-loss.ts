import { type Change, type Line, linesOf, missingFrom, oneLine } from '@dsh-lean-loop/core'
import { hunksOf } from './hunks.ts'
import { isPastedMarker, omissionIn } from './stand-ins.ts'

/** How many non-blank lines are a real part of a file: by themselves, and beside an omission comment. */
const REAL_PART = 20
const REAL_PART_BESIDE_COMMENT = 3
const QUOTED_CHARS = 80
/** Enough of an edit's text to find its place. */
const SEARCHED_CHARS = 200

export type Loss =
  | { readonly kind: 'unseen'; readonly lines: readonly Line[] }
  | { readonly kind: 'omission' | 'marker'; readonly lines: readonly Line[]; readonly stand: string }

/** Whether an edit is worth reading the file for. */
export const mayStandIn = ({ text }: Change): boolean =>
  linesOf(text).some((line) => omissionIn(line.text) || isPastedMarker(line.text))

/** What `change` would destroy of `file`. `unseen` picks the lines that the model cannot know. */
export function findLoss(file: string, change: Change, unseen: (lines: readonly Line[]) => Line[]): Loss | undefined {
  const before = change.replaces === undefined ? linesOf(file) : replacedLines(file, change.replaces)
  const after = linesOf(change.text)
  const dropped = missingFrom(after, before)
  if (dropped.length === 0) return undefined

  const known = new Set((change.replaces === undefined ? before : linesOf(file)).map(({ text }) => text))
  const added = after.filter(({ text }) => !known.has(text))
  const marker = added.find(({ text }) => isPastedMarker(text))
  if (marker) return { kind: 'marker', lines: dropped, stand: oneLine(marker.text, QUOTED_CHARS) }
  const comments = new Set(added.filter(({ text }) => omissionIn(text)))
  const omission = comments.size > 0 ? findOmission(before, after, comments, new Set(dropped)) : undefined
  if (omission) return omission

  // An edit quotes all that it drops.
  const lines = change.replaces === undefined && dropped.length >= REAL_PART ? unseen(dropped) : []
  return lines.length >= REAL_PART ? { kind: 'unseen', lines } : undefined
}

/** An omission comment counts only where lines went missing, and a doubtful one only where the text shrank too. */
function findOmission(before: Line[], after: Line[], comments: Set<Line>, dropped: Set<Line>): Loss | undefined {
  for (const hunk of hunksOf(before, after)) {
    const lines = hunk.before.filter((line) => dropped.has(line))
    const shrank = hunk.before.length - hunk.after.length >= REAL_PART_BESIDE_COMMENT
    const comment = hunk.after.find((line) => comments.has(line) && (shrank || omissionIn(line.text) === 'certain'))
    if (comment && lines.length >= REAL_PART_BESIDE_COMMENT) {
      return { kind: 'omission', lines, stand: oneLine(comment.text, QUOTED_CHARS) }
    }
  }
  return undefined
}

/** The lines that an edit replaces, with their numbers in the file. */
function replacedLines(file: string, replaces: string): Line[] {
  const lines = linesOf(replaces)
  const [first = { text: '', number: 1 }] = lines
  const exact = file.indexOf(replaces.slice(0, SEARCHED_CHARS))
  const start = exact < 0 ? Math.max(0, file.indexOf(first.text.slice(0, SEARCHED_CHARS))) : exact
  const linesBefore = file.slice(0, start).split('\n').length - 1
  return lines.map(({ number, text }) => ({ number: number + linesBefore, text }))
}
