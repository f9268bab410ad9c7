import { type Line, missingFrom } from '@dsh-lean-loop/core'

/** A shorter line, such as a closing bracket, is in both texts by chance. */
const MIN_ANCHOR_CHARS = 5

/** One place in which two texts differ. */
export interface Hunk {
  /** The old lines here that the new text has nowhere. */
  readonly dropped: readonly Line[]
  /** The new lines here that the old text had nowhere. */
  readonly added: readonly Line[]
}

/**
 * The places in which `after` adds lines to `before`, in linear time.
 *
 * A line that both texts have exactly once is an anchor. The new lines between two anchors take the place of the old
 * lines that followed the upper anchor and of those that led up to the lower one. Unless code has moved, those are
 * one and the same stretch.
 */
export function hunksOf(before: readonly Line[], after: readonly Line[]): Hunk[] {
  const [inBefore, inAfter] = [countsOf(before), countsOf(after)]
  const isAnchor = (text: string) =>
    text.length >= MIN_ANCHOR_CHARS && inBefore.get(text) === 1 && inAfter.get(text) === 1
  const old = stretchesOf(before, isAnchor)
  const below = new Map(old.map(({ upper, lines }) => [upper, lines]))
  const above = new Map(old.map(({ lower, lines }) => [lower, lines]))
  const fewerIn = (counts: Map<string, number>, others: Map<string, number>) => (line: Line) =>
    (counts.get(line.text) ?? 0) < (others.get(line.text) ?? 0)

  return stretchesOf(after, isAnchor).flatMap(({ upper, lower, lines }) => {
    if (lines.length === 0) return []
    const replaced = [...new Set([...(below.get(upper) ?? []), ...(above.get(lower) ?? [])])]
    const added = missingFrom(replaced, lines).filter(fewerIn(inBefore, inAfter))
    const dropped = missingFrom(lines, replaced).filter(fewerIn(inAfter, inBefore))
    return added.length > 0 ? { added, dropped: dropped.sort((a, b) => a.number - b.number) } : []
  })
}

/** The lines between each two anchors. The empty text stands for the start and for the end. */
function stretchesOf(lines: readonly Line[], isAnchor: (text: string) => boolean) {
  let open = { upper: '', lower: '', lines: [] as Line[] }
  const stretches = [open]
  for (const line of lines) {
    if (isAnchor(line.text)) {
      open.lower = line.text
      open = { upper: line.text, lower: '', lines: [] }
      stretches.push(open)
    } else open.lines.push(line)
  }
  return stretches
}

function countsOf(lines: readonly Line[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { text } of lines) counts.set(text, (counts.get(text) ?? 0) + 1)
  return counts
}
