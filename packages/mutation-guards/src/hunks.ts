import type { Line } from '@dsh-lean-loop/core'

/** A stretch of the new text, and the stretch of the old that it takes the place of. */
export interface Hunk {
  readonly before: readonly Line[]
  readonly after: readonly Line[]
}

/** Cuts both texts at the lines that each has exactly once, in one pass. Lines that have moved up anchor nothing. */
export function* hunksOf(before: readonly Line[], after: readonly Line[]): Generator<Hunk> {
  const [inBefore, inAfter] = [uniquePlaces(before), uniquePlaces(after)]
  let [from, start] = [0, 0]
  for (const [end, { text }] of after.entries()) {
    const to = inBefore.get(text) ?? -1
    if (to < from || inAfter.get(text) !== end) continue
    if (end > start) yield { before: before.slice(from, to), after: after.slice(start, end) }
    from = to + 1
    start = end + 1
  }
  yield { before: before.slice(from), after: after.slice(start) }
}

/** The index of each line, or -1 for one that occurs more than once. */
function uniquePlaces(lines: readonly Line[]): Map<string, number> {
  const places = new Map<string, number>()
  for (const [index, { text }] of lines.entries()) places.set(text, places.has(text) ? -1 : index)
  return places
}
