/** Tells what a repetition is made of, and so how likely it is to be meant. */

/**
 * `rows` are those of a table, a log, a matrix or a drawing. `labels` are bare words, one to a line.
 * `code` is any other code, markup or data.
 */
export type Content = 'words' | 'labels' | 'code' | 'rows'

const TABLE_ROW = /^\s{0,8}\|| \| .{1,80} \| /
const LOG_LINE =
  /^(?:\[[^\]]{1,40}\] \S|npm |(?:warning|error|info):|[^\p{Ll}\p{Lo}]{0,40}\b(?:DEBUG|INFO|WARN|ERROR|FATAL|PASS|FAIL|GET|POST))|\d\d:\d\d:\d\d/u
const CSV_ROW = /^[^{(,]{1,80}[,\t]\S/
const SYNTAX = /[=;(]/
/** A shorter line is a token, and no row. */
const MIN_ROW_CHARS = 8
/** Less than this share of letters makes a line a row of numbers, or a drawing. */
const MIN_LETTER_SHARE = 1 / 3

const SENTENCE = /[\p{L}\p{N})`'"][.!?](?:\s|$)|[。！？]/u
/** A model that tells itself what to do names files, lines and calls, and is still not writing code. */
const SELF_TALK = /^(?:I\b|[Ll]et(?: me|'s)\b|[Ww]ait,|我|让我)/
/** An assignment, a call, a path, a tag, a figure, a word in capitals, or fields with separators. */
const FIELDS = /[=\t/<\d]|\w\(|\b[A-Z]{4}|\S,\S|"[:,]/
/** How a line of code, markup or a list starts or ends, or a key with its value. */
const CODE_LINE = /^(?:[{[]| {2}|[-*] |\w{1,40}: \S{1,40}$)|[;{}[\]>]$/
const NUMBER = /^-?\d[\d.]{0,20},?$/
const LABEL = /^(?:[\w-]{1,40}|\p{L}{1,3})$/u

/** What most of an excerpt is. */
export function contentOf(excerpt: string): Content {
  // The first and last line of an excerpt are parts of lines.
  const lines = excerpt.split(/\r?\n/).slice(1, -1).filter(Boolean)
  if (lines.length === 0) return contentOfLongLine(excerpt)
  const varied = new Set(lines).size > 1
  const chars = { words: 0, labels: 0, code: 0, rows: 0 }
  for (const line of lines) chars[contentOfLine(line, varied)] += line.trim().length
  const data = chars.code + chars.rows
  if (data > chars.words + chars.labels) return chars.rows > chars.code ? 'rows' : 'code'
  return chars.labels > chars.words ? 'labels' : 'words'
}

function contentOfLongLine(part: string): Content {
  const oneCharacter = new Set(part.trim()).size === 1
  return !oneCharacter && FIELDS.test(part) && !SENTENCE.test(part) ? 'code' : 'words'
}

/** One bare word or number over and over is a stuck token. It takes several to make a column of values. */
function contentOfLine(line: string, varied: boolean): Content {
  if (SELF_TALK.test(line)) return 'words'
  if (TABLE_ROW.test(line) || LOG_LINE.test(line)) return 'rows'
  if (NUMBER.test(line)) return varied ? 'rows' : 'code'
  if (SENTENCE.test(line)) return 'words'
  if (CSV_ROW.test(line) || isFigures(line)) return 'rows'
  if (FIELDS.test(line) || CODE_LINE.test(line)) return 'code'
  return varied && LABEL.test(line) ? 'labels' : 'words'
}

const isFigures = (line: string): boolean =>
  line.trim().length >= MIN_ROW_CHARS &&
  !SYNTAX.test(line) &&
  line.replace(/\P{L}/gu, '').length < line.length * MIN_LETTER_SHARE
