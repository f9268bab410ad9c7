const TABLE_ROW = /^\s{0,8}\||\|.{1,80}\|/
const LOG_LINE =
  /^(?:\[|npm |(?:warning|error|info):|[^a-z]{0,40}\b(?:DEBUG|INFO|WARN|ERROR|FATAL|PASS|FAIL))|\d\d:\d\d:\d\d/
const SENTENCE = /[.!?](?:\s|$)|[。！？]/
/** An assignment, a function call, a path, a word in capitals, or fields with separators. */
const FIELDS = /[=\t/]|\w\(|\b[A-Z]{4}|\S,\S|"[:,]/
/** How a line of code, markup or a list starts or ends, a line with a figure, or one bare value. */
const CODE_LINE = /^(?:[<{]| {2}|[-*] )|[;{}[\]>]$|\d|^(?:[\w.-]{1,40}|\p{L}{1,3})$/u
/** Less than this share of letters makes a line a row of numbers, or a drawing. */
const MIN_LETTER_SHARE = 1 / 3

/** Whether an excerpt of a text is mostly a table, a log, data or code, and not words. */
export function looksLikeData(excerpt: string): boolean {
  const lines = excerpt.split(/\r?\n/)
  // The first and last line of an excerpt are parts of lines, whose ends say nothing.
  if (lines.length <= 2) return !/^(\D)\1*$/.test(excerpt) && isData(excerpt, false)
  let balance = 0
  for (const line of lines.slice(1, -1)) balance += line.trim().length * (isData(line, true) ? 1 : -1)
  return balance > 0
}

function isData(line: string, whole: boolean): boolean {
  const letters = line.replace(/\P{L}/gu, '').length
  if (letters < line.length * MIN_LETTER_SHARE || TABLE_ROW.test(line) || LOG_LINE.test(line)) return true
  return !SENTENCE.test(line) && (FIELDS.test(line) || (whole && CODE_LINE.test(line)))
}
