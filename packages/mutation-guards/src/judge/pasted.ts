/** Finds the wording of the host, or of these plugins, pasted in place of content. */
import { isMarker, type Line, withoutLineNumber } from '@dsh-lean-loop/core'
import type { Hunk } from './hunks.ts'
import type { StandIn } from './omission.ts'
import { REAL_PART } from './size.ts'

const MIN_NUMBERED_LINES = 3

/** A marker counts where more went than came. A test or a manual that quotes one drops nothing for it. */
export function findMarker(hunks: readonly Hunk[]): StandIn | undefined {
  for (const { added, dropped } of hunks) {
    const markers = added.filter(({ text }) => isMarker(text))
    const [line] = markers
    const gone = line ? dropped.filter(({ text }) => !isMarker(text)).length : 0
    if (line && (gone > added.length - markers.length || gone >= REAL_PART)) return { line, dropped }
  }
  return undefined
}

/**
 * Old lines that come back with a reader's number before them.
 * Rows that are really numbered had theirs already, and counts or ids do not run on by one from line to line.
 */
export function findLineNumbers(text: string, dropped: readonly Line[]): StandIn | undefined {
  const byText = new Map(dropped.map((line) => [line.text, line]))
  const rows = text.split('\n')
  const numberAt = (index: number) => Number.parseInt(rows[index] ?? '', 10)
  const runsOn = (index: number) => numberAt(index) + 1 === numberAt(index + 1)
  const numbered = rows.flatMap((shown, index) => {
    const old = byText.get(withoutLineNumber(shown)?.trim() ?? '')
    return old && (runsOn(index) || runsOn(index - 1)) ? { old, line: { number: index + 1, text: shown.trim() } } : []
  })
  const [first] = numbered
  return first && numbered.length >= MIN_NUMBERED_LINES ? { line: first.line, dropped } : undefined
}
