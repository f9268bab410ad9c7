import { splitLineNumber } from '@dsh-lean-loop/core'

/** A line as it stands in a file, whichever tool showed it. Its indentation counts, since an edit must quote that. */
export interface PlainLine {
  readonly text: string
  readonly number?: number
}

/**
 * Takes the line numbers off a tool's lines. A number is taken off only where a neighbour continues it: a lone one,
 * as in the matches of a search, is what the model asked for.
 */
export function plainLines(tool: string, lines: readonly string[]): PlainLine[] {
  const bare = lines.map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line))
  const split = bare.map((line) => splitLineNumber(tool, line))
  return bare.map((text, i) => {
    const line = split[i]
    const inSequence = line && (split[i - 1]?.number === line.number - 1 || split[i + 1]?.number === line.number + 1)
    return inSequence ? line : { text }
  })
}

/** Whether `next` comes straight after `line` in what the tool was showing. */
export const follows = (line: PlainLine | undefined, next: PlainLine | undefined): boolean =>
  line !== undefined && next !== undefined && next.number === (line.number === undefined ? undefined : line.number + 1)

/** FNV-1a, cut to the size of integer that V8 keeps unboxed. */
export function hashOf({ text }: PlainLine): number {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hash >> 1
}

export const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0)

/** A shorter line, such as a lone brace, stands in too many places to tell one text from another. */
export const isTelling = (line: PlainLine | undefined): boolean => line !== undefined && line.text.trim().length >= 12
