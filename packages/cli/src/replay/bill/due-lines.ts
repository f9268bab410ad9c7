/**
 * The lines that a result has to show: all of a file or diff that the model asked for, and any that reports trouble.
 * The tests are mechanical, and owe nothing to the folding that they judge.
 */
import { stripVTControlCharacters } from 'node:util'
import { isShell, parseArguments, remember } from '@dsh-lean-loop/core'
import type { Call } from '../recording.ts'
import type { Sent } from './transcript.ts'

export interface Due {
  readonly result: Sent
  readonly lines: readonly string[]
}

/** A line is known by this much of its end. A shorter one could be anywhere. */
const LINE_CHARS = 30
const PRINTS_FILE = /(?:^|[\s;&'"])(?:(?:cat|nl|Get-Content) +[^\s<>|]|sed +-n|git +(?:diff|show))/
const TROUBLE = /(?:error|exception)\b|\b(?:fail(?:ed|ure)?|fatal|panic|traceback|denied|not found)\b/i
/** What `read`, `grep -n` and `cat -n` put before a line. */
const LINE_NUMBER = /^(?:Line |[^\s:]{1,300}[:-])?\d{1,9}[:\t-]/
/** The tags and the footer around what `read` shows. */
const READ_FRAME = /^(?:<path>|\((?:End of file|Showing lines|Output capped))/

export function dueIn(result: Sent, { name, arguments: raw }: Call): Due {
  const asked = name === 'read' || (isShell(name) && PRINTS_FILE.test(Object(parseArguments(raw)).command))
  if (!asked && !TROUBLE.test(result.text)) return { result, lines: [] }
  const lines = stripVTControlCharacters(result.text)
    .split('\n')
    .filter((line) => line.length >= LINE_CHARS && (asked ? !READ_FRAME.test(line) : TROUBLE.test(line)))
    .map((line) => lastDrawn(line).replace(LINE_NUMBER, '').trim())
  return { result, lines: [...new Set(lines)].filter((line) => line.length >= LINE_CHARS) }
}

/** How many of the lines are in none of the messages. Spacing, and numbers such as timings, may differ. */
export function countHidden(lines: readonly string[], messages: readonly Sent[]): number {
  let found: Sent | undefined
  return lines.filter((line) => {
    const end = blur(line).slice(-LINE_CHARS)
    const shows = (message: Sent) => blurred(message).includes(end)
    // Neighbouring lines are mostly in one message.
    if (!found || !shows(found)) found = messages.findLast(shows)
    return !found
  }).length
}

/** A terminal shows only what follows a line's last carriage return. */
const lastDrawn = (line: string): string => (line.trimEnd().split('\r').at(-1) as string).trimStart()

const blur = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').replace(/\d+/g, '0')

const blurredTexts = new WeakMap<Sent, string>()

/** A reply holds the files that it wrote as JSON strings. */
const blurred = (message: Sent): string =>
  remember(blurredTexts, message, () => {
    const { role, text } = message
    if (role !== 'assistant') return blur(stripVTControlCharacters(text))
    return blur(text.replace(/\\([nrt"\\])/g, (_, char) => ('nrt'.includes(char) ? ' ' : char)))
  })
