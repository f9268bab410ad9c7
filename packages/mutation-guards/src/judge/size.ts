import type { Line } from '@dsh-lean-loop/core'

/** A real part of a file is this many non-blank lines, or 4 KB. */
export const REAL_PART = 20
const BYTES_PER_LINE = 4096 / REAL_PART

/** A line, or as many `bytes` of it as are meant. */
export type Part = Line & { readonly bytes?: number }

/** How much text this is, in lines. Long lines count as several, so that a paragraph weighs what it holds. */
export function sizeOf(parts: readonly Part[]): number {
  const bytes = parts.reduce((sum, { text, bytes = Buffer.byteLength(text) }) => sum + bytes, 0)
  return Math.max(parts.length, bytes / BYTES_PER_LINE)
}
