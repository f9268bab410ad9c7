import { partOfLine } from './messages.ts'
import { reportsTrouble } from './trouble.ts'

const LONG_LINE_CHARS = 2000
const PIECE_CHARS = 250
const PIECES_AT_EACH_END = 2

/** A very long line, such as minified JSON, keeps its ends and the pieces in or beside which trouble is reported. */
export function shortenLine(line: string): string {
  if (line.length <= LONG_LINE_CHARS) return line
  const end = PIECES_AT_EACH_END * PIECE_CHARS
  let [text, hidden] = ['', 0]
  for (let at = 0; at < line.length; at += PIECE_CHARS) {
    const next = at + PIECE_CHARS
    if (
      at < end ||
      next > line.length - end ||
      reportsTrouble(line.slice(at - PIECE_CHARS / 2, next + PIECE_CHARS / 2))
    ) {
      text += (hidden > 0 ? `\n${partOfLine(hidden)}\n` : '') + line.slice(at, next)
      hidden = 0
    } else hidden += PIECE_CHARS
  }
  return text.toWellFormed()
}
