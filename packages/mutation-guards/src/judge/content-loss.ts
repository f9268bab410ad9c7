import { type Change, type Line, linesOf, missingFrom } from '@dsh-lean-loop/core'
import { hunksOf } from './hunks.ts'
import { findOmission, type StandIn } from './omission.ts'
import { findLineNumbers, findMarker } from './pasted.ts'
import { type Part, REAL_PART, sizeOf } from './size.ts'

const PROSE_FILE = /\.(?:md|mdx|markdown|rst|adoc)$/i
const CLOSER = /^(?:[\])}]|<\/|end\b|```)/
/** Enough of an edit's text to find its place. */
const SEARCHED_CHARS = 200

export type Loss =
  | { readonly kind: 'unseen' | 'empty' | 'huge'; readonly dropped: readonly Part[] }
  | ({ readonly kind: 'omission' | 'marker' | 'numbers' } & StandIn)

/** What `change` would destroy of `file`. `unseen` picks what the model cannot know of some lines. */
export function findLoss(file: string, change: Change, unseen: (lines: readonly Line[]) => Part[]): Loss | undefined {
  const { text, replaces, byShell, doubtful } = change
  const before = linesOf(replaces ?? file)
  const after = linesOf(text)
  const dropped = missingFrom(after, before)
  if (dropped.length === 0) return undefined

  const standIn = findStandIn(change, before, after, dropped)
  if (standIn) return replaces === undefined ? standIn : numberedAsIn(file, replaces, standIn)
  if (doubtful || sizeOf(dropped) < REAL_PART) return undefined
  const isWhole = replaces === undefined || before.length === linesOf(file).length
  if (after.length === 0) return isWhole && !byShell ? { kind: 'empty', dropped } : undefined
  // An edit quotes all that it drops.
  const parts = replaces === undefined ? unseen(dropped) : []
  return sizeOf(parts) >= REAL_PART ? { kind: 'unseen', dropped: parts } : undefined
}

function findStandIn(change: Change, before: Line[], after: Line[], dropped: Line[]): Loss | undefined {
  const numbers = findLineNumbers(change.text, dropped)
  if (numbers) return { kind: 'numbers', ...numbers }
  const hunks = hunksOf(before, after)
  const marker = findMarker(hunks)
  if (marker) return { kind: 'marker', ...marker }

  const rows = change.text.split('\n')
  const omission = findOmission(hunks, {
    isProse: PROSE_FILE.test(change.path),
    isCopy: change.replaces === undefined && before.length - dropped.length > after.length / 2,
    standsApart({ number }) {
      const below = rows[number]?.trim()
      return !below || CLOSER.test(below)
    },
  })
  return omission && { kind: 'omission', ...omission }
}

/** Gives the lines that an edit drops their numbers in the file. An edit that matches nothing loses nothing. */
function numberedAsIn(file: string, replaces: string, loss: Loss): Loss | undefined {
  const lines = linesOf(file)
  const [first] = linesOf(replaces)
  const quoted = (some: readonly Line[]) => some.map(({ text }) => text).join('\n')
  const whole = quoted(lines)
  const start = whole.indexOf(quoted(linesOf(replaces)).slice(0, SEARCHED_CHARS))
  if (start < 0 || !first) return undefined
  const shift = (lines[whole.slice(0, start).split('\n').length - 1]?.number ?? 1) - first.number
  return { ...loss, dropped: loss.dropped.map(({ number, text }) => ({ number: number + shift, text })) }
}
