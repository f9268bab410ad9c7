import stripAnsi from 'strip-ansi'
import { reportsTrouble } from './trouble.ts'

/** The codes that move the cursor or erase a line. The library removes all the others. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const CURSOR_CODE = /(\r?\n|\r|\x08+|\x1b\[\d{0,4}[ABFGK])/
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const ANY_CODE = /[\r\x08\x1b\x9b]/
/** To change part of a row is to copy it, so a longer one is only added to, or started afresh. */
const MAX_OVERDRAWN_CHARS = 1000

interface Row {
  text: string
  /** The text that was written to it last. */
  written: string
  /** Reports of trouble that were drawn over, by their wording without numbers. */
  covered?: Map<string, string>
}

/** The lines that a terminal would be left showing, and any report of trouble that it drew over. */
export function asOnScreen(output: string): string[] {
  if (!ANY_CODE.test(output)) return output.split('\n')
  const rows: Row[] = []
  let [y, x] = [0, 0]
  for (const [i, part] of output.replace(/\r+/g, '\r').split(CURSOR_CODE).entries()) {
    rows[y] ??= { text: '', written: '' }
    const row = rows[y] as Row
    if (i % 2 === 0) {
      const text = stripAnsi(part)
      if (text) write(row, x, text)
      x += text.length
      continue
    }
    const count = Number.parseInt(part.slice(2), 10) || 0
    const code = part.at(-1)
    if (code === '\n') y++
    if (code === 'A' || code === 'F') y = Math.max(0, y - (count || 1))
    if (code === 'B') y = Math.min(rows.length, y + (count || 1))
    if (code === 'K') eraseFrom(row, count === 0 ? x : 0)
    else x = code === '\b' ? Math.max(0, x - part.length) : 0
  }
  return rows.flatMap(({ text, written, covered }) => {
    if (text.includes(written)) covered?.delete(wordingOf(written))
    return covered ? [...covered.values(), text] : [text]
  })
}

function write(row: Row, x: number, text: string): void {
  const long = row.text.length > MAX_OVERDRAWN_CHARS
  if (x >= row.text.length || (long && x > 0)) row.text += text
  else cover(row, long ? text : row.text.slice(0, x) + text + row.text.slice(x + text.length))
  row.written = text
}

function eraseFrom(row: Row, x: number): void {
  if (x === 0 || row.text.length <= MAX_OVERDRAWN_CHARS) cover(row, row.text.slice(0, x))
}

function cover(row: Row, text: string): void {
  if (text !== row.text && reportsTrouble(row.written)) {
    row.covered ??= new Map()
    row.covered.set(wordingOf(row.written), row.written)
  }
  row.text = text
}

const wordingOf = (text: string): string => text.replace(/[\d\s█▉▊▋▌▍▎▏#=]+/g, '')
