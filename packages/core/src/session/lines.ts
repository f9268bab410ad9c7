import { HOST_MARKERS } from '../host/files-wording.ts'
import { blocksOf } from '../host/messages.ts'
import type { ViewNode } from '../types.ts'
import { FOLD_START, PLACEHOLDER_START } from './markers.ts'

export { HOST_MARKERS, withoutLineNumber } from '../host/files-wording.ts'

/** A read cuts a line at 2,000 characters. One that it cuts only a little short is matched by its start. */
const CUT_A_LITTLE_CHARS = 3000
const MATCHED_CHARS = 1500
const MAX_MARKER_CHARS = 400
/** What tools put before a line of a file: its number or a diff's sign, the file's name and the number, or the name. */
const LINE_PREFIXES = [/^(?:Line \d+:|\d+[:\s→|-]|[+<>-])/, /^[^\s:]{1,200}?[:-]\d+[:-]/, /^[^\s:]{1,200}:/]
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' }

export interface Line {
  /** From 1. */
  readonly number: number
  /** Without the white space at its ends, which includes a BOM and a carriage return. */
  readonly text: string
}

/** The lines of `text` that are not blank. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = []
  for (const [index, raw] of text.split('\n').entries()) {
    const trimmed = raw.trim()
    if (trimmed) lines.push({ number: index + 1, text: trimmed })
  }
  return lines
}

/** The lines that `others` does not have, or has fewer times. */
export function missingFrom(others: readonly Line[], lines: readonly Line[]): Line[] {
  const spare = new Map<string, number>()
  for (const { text } of others) spare.set(text, (spare.get(text) ?? 0) + 1)
  return lines.filter(({ text }) => {
    const count = spare.get(text)
    if (count) spare.set(text, count - 1)
    return !count
  })
}

/** Every text in the model's view, newest first: results, messages, attachments and its own calls' arguments. */
export function* textsInView(nodes: readonly ViewNode[]): Generator<string> {
  for (const node of nodes.toReversed()) {
    for (const block of blocksOf(node.message)) if (block.text) yield block.text
    for (const call of node.reply?.calls ?? []) yield* Object.values(call.args).filter((arg) => typeof arg === 'string')
  }
}

/** The lines that stand in none of the texts, in any form in which a tool shows a line. */
export function unseenLines(lines: readonly Line[], texts: Iterable<string>): Line[] {
  const wanted = new Set(lines.map(({ text }) => keyOf(text)))
  const see = (shown: string) => {
    const line = shown.trim()
    wanted.delete(keyOf(line))
    for (const pattern of LINE_PREFIXES) {
      const prefix = pattern.exec(line)
      if (prefix) wanted.delete(keyOf(line.slice(prefix[0].length).trimStart()))
    }
  }
  for (const text of texts) {
    if (wanted.size === 0) break
    for (const line of text.split('\n')) {
      see(line)
      // A recall, or a program's return value, shows a whole file as one JSON string.
      if (line.includes('\\n')) for (const part of unescapeJson(line).split('\n')) see(part)
    }
  }
  return lines.filter(({ text }) => wanted.has(keyOf(text)))
}

/** Line numbers as a few ranges that cover them all, such as `6-120, 131`. */
export function formatLines(lines: readonly Line[], maxRanges = 5): string {
  const ranges: [first: number, last: number][] = []
  for (const { number } of lines) {
    const open = ranges.at(-1)
    if (open && (number - open[1] <= 3 || ranges.length === maxRanges)) open[1] = number
    else ranges.push([number, number])
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ')
}

/** Whether a line is, or ends in, something that the host or a plugin shows in place of content, even as a comment. */
export function isMarker(line: string): boolean {
  const head = line.slice(0, MAX_MARKER_CHARS).replace(/^(?:\/\/|#|\/\*|<!--|--)\s*/, '')
  const ends = line.length > MAX_MARKER_CHARS ? [head, line.slice(-MAX_MARKER_CHARS)] : [head]
  const folds = head.startsWith(FOLD_START) && /[ ;:]/.test(head.charAt(FOLD_START.length))
  const ours = folds || head.startsWith(PLACEHOLDER_START)
  return ours || ends.some((end) => HOST_MARKERS.some((wording) => wording.test(end)))
}

const keyOf = (line: string): string => (line.length > CUT_A_LITTLE_CHARS ? line : line.slice(0, MATCHED_CHARS))

export const unescapeJson = (line: string): string =>
  line.replace(/\\(["\\nrt])/g, (_, char: string) => ESCAPES[char] ?? char)
