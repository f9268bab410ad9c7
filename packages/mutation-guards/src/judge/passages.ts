import { type Line, unescapeJson, unseenLines } from '@dsh-lean-loop/core'
import { type Part, REAL_PART, sizeOf } from './size.ts'

/** Letters and digits in a passage: enough that it rarely turns up by chance. */
const PASSAGE = 16
/** A line whose first this many letters are in view was shown and cut off. Only the rest of it is unseen. */
const SHOWN_START = 512
const BASE = 0x01000193
const OLDEST_LETTER = Array.from({ length: PASSAGE }).reduce<number>((power) => Math.imul(power, BASE), 1)
const LINE_NUMBER = /^[ \t]*\d+(?:: |\t| {2})/gm

export const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '')

/** What the texts do not hold of the lines. Matching whole lines is quicker, and nearly always settles it. */
export function unseenIn(lines: readonly Line[], texts: () => Iterable<string>): Part[] {
  const unseen = unseenLines(lines, texts())
  return sizeOf(unseen) < REAL_PART ? unseen : unseenInAnyLayout(unseen, texts())
}

/**
 * A formatter changes quotes and line breaks, `jq` spreads one line over thousands, and a long line is read in
 * pieces: the model knows the content all the same. So only letters and digits are compared. Each line is cut into
 * short passages, and a rolling hash slides once over the texts and strikes off each passage that it meets.
 */
function unseenInAnyLayout(lines: readonly Line[], texts: Iterable<string>): Part[] {
  const cut = lines.map((line) => ({ line, passages: passagesOf(lettersOf(line.text)) }))
  const wanted = new Set(cut.flatMap(({ passages }) => passages))
  for (const text of texts) {
    if (wanted.size === 0) break
    const shown = unescapeJson(text).replace(LINE_NUMBER, '').split('\n').map(lettersOf)
    for (const letters of shown) if (letters.length < PASSAGE) wanted.delete(hashOf(letters))
    strikeOff(wanted, shown.join(''))
    // What looks like a line number or an escape can be content.
    strikeOff(wanted, lettersOf(text))
  }
  return cut.flatMap(({ line, passages }) => {
    const first = passages.findIndex((passage) => wanted.has(passage))
    if (passages.length === 0) return line
    if (first < 0) return []
    const share = passages.filter((passage) => wanted.has(passage)).length / passages.length
    return first * PASSAGE < SHOWN_START ? line : { ...line, bytes: share * Buffer.byteLength(line.text) }
  })
}

/** The last passage overlaps the one before it. A line that is shorter than a passage has to match a whole line. */
const passagesOf = (letters: string): number[] =>
  Array.from({ length: Math.ceil(letters.length / PASSAGE) }, (_, index) => {
    const end = Math.min((index + 1) * PASSAGE, letters.length)
    return hashOf(letters.slice(Math.max(0, end - PASSAGE), end))
  })

function hashOf(letters: string): number {
  let hash = 0
  for (let i = 0; i < letters.length; i++) hash = (Math.imul(hash, BASE) + letters.charCodeAt(i)) | 0
  return hash
}

function strikeOff(wanted: Set<number>, letters: string): void {
  let hash = 0
  for (let i = 0; i < letters.length; i++) {
    const leaving = i < PASSAGE ? 0 : Math.imul(letters.charCodeAt(i - PASSAGE), OLDEST_LETTER)
    hash = (Math.imul(hash, BASE) + letters.charCodeAt(i) - leaving) | 0
    if (i >= PASSAGE - 1) wanted.delete(hash)
  }
}
