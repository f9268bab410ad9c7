import { isStatusLine, remember } from '@dsh-lean-loop/core'
import type { Kind } from './kind.ts'
import { type PlainLine, plainLines, sizeOf } from './lines.ts'
import { isMarker, type Range, repeatedLines } from './messages.ts'
import { MIN_REPEAT_CHARS, type Source } from './sources.ts'
import { findStretches, type Stretch } from './stretches.ts'
import { reportsFailure } from './trouble.ts'

/**
 * Replaces each long stretch of lines that stands in one of the sources with a line that says where. A command's
 * failures stay even so: the model has to see that they are still there.
 */
export function foldRepeats(tool: string, lines: readonly string[], kind: Kind, sources: Iterable<Source>): string[] {
  const isContent = kind.type === 'content'
  const stays = (line = '') => isMarker(line) || isStatusLine(line) || (!isContent && reportsFailure(line))
  const isLong = ({ from, count }: Stretch) => sizeOf(lines.slice(from, from + count)) >= MIN_REPEAT_CHARS
  const plain = plainLines(tool, lines)
  const foldable = plain.map((line, i) => (stays(lines[i]) ? undefined : line))
  const linesOf = new Map<Source, readonly PlainLine[]>()
  const parts: (readonly string[])[] = []
  let done = 0
  for (const found of findStretches(foldable, sources).filter(isLong)) {
    const theirs = remember(linesOf, found.source, found.source.lines)
    const stretch = isContent && theirs[found.at]?.number === undefined ? withoutEnds(found, theirs) : found
    const { from, count, source, at } = stretch
    const [here, there] = [plain.slice(from, from + count), theirs.slice(at, at + count)]
    // Hashes only find a stretch. The text decides.
    if (!isLong(stretch) || here.some(({ text }, i) => text !== there[i]?.text)) continue
    parts.push(lines.slice(done, from), [repeatedLines(rangeOf(here), rangeOf(there), source)])
    done = from + count
  }
  return [...parts, lines.slice(done)].flat()
}

/** In a source without line numbers, a stretch is told by its first and last line, unless those are the source's own. */
function withoutEnds({ from, count, source, at }: Stretch, theirs: readonly PlainLine[]): Stretch {
  const lastLine = theirs.findLastIndex(({ text }) => text !== '')
  const [first, last] = [at > 0 ? 1 : 0, at + count <= lastLine ? 1 : 0]
  return { from: from + first, count: count - first - last, source, at: at + first }
}

function rangeOf(lines: readonly PlainLine[]): Range {
  const first = lines[0]?.number
  const inSequence = first !== undefined && lines.at(-1)?.number === first + lines.length - 1
  return { count: lines.length, first: inSequence ? first : undefined }
}
