import { isStatusLine, remember } from '@dsh-lean-loop/core'
import type { Kind } from './kind.ts'
import { type PlainLine, plainLines, sizeOf } from './lines.ts'
import { isMarker, type Range, repeatedLines } from './messages.ts'
import { MIN_REPEAT_CHARS, type Source } from './sources.ts'
import { findStretches } from './stretches.ts'
import { reportsFailure } from './trouble.ts'

/**
 * Replaces each long stretch of lines that stands in one of the sources with a line that says where. A command's
 * failures stay even so, since that it still fails is news.
 */
export function foldRepeats(tool: string, lines: readonly string[], kind: Kind, sources: Iterable<Source>): string[] {
  const stays = (line: string) =>
    isMarker(line) || isStatusLine(line) || (kind.type === 'output' && reportsFailure(line))
  const plain = plainLines(tool, lines)
  const linesOf = new Map<Source, readonly PlainLine[]>()
  const parts: (readonly string[])[] = []
  let done = 0
  for (const { source, ...found } of findStretches(
    plain.map((line, i) => (stays(lines[i] as string) ? undefined : line)),
    sources,
  )) {
    if (sizeOf(lines.slice(found.from, found.from + found.count)) < MIN_REPEAT_CHARS) continue
    const theirs = remember(linesOf, source, source.lines)
    // Without line numbers on both sides, only its first and last lines can tell which part of a file is meant.
    const numbered = plain[found.from]?.number !== undefined && theirs[found.at]?.number !== undefined
    const margin = kind.type === 'content' && !numbered ? 1 : 0
    const [from, to, at] = [found.from + margin, found.from + found.count - margin, found.at + margin]
    const [here, there] = [plain.slice(from, to), theirs.slice(at, at + to - from)]
    // Hashes only find a stretch. The text decides.
    if (sizeOf(lines.slice(from, to)) < MIN_REPEAT_CHARS || here.some(({ text }, i) => text !== there[i]?.text))
      continue
    parts.push(lines.slice(done, from), [repeatedLines(rangeOf(here), rangeOf(there), source)])
    done = to
  }
  return [...parts, lines.slice(done)].flat()
}

function rangeOf(lines: readonly PlainLine[]): Range {
  const first = lines[0]?.number
  const inSequence = first !== undefined && lines.at(-1)?.number === first + lines.length - 1
  return { count: lines.length, first: inSequence ? first : undefined }
}
