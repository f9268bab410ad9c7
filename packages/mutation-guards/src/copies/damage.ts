import { linesOf } from '@dsh-lean-loop/core'
import { decode } from '../decode.ts'
import { lettersOf } from '../judge/passages.ts'
import { REAL_PART, sizeOf } from '../judge/size.ts'

/** `changed` is worth a copy, and the others a notice too. */
export type Damage = 'emptied' | 'gutted' | 'replaced' | 'changed'

export interface Cause {
  /** Whether the command puts another file or version in the file's place, as `cp` does. */
  readonly replaces: boolean
  readonly failed: boolean
}

/**
 * What a command did to a file.
 *
 * Size is counted in letters and digits, so that formatting or minifying a file does not shrink it. A search and
 * replace drops every line that it touches, but leaves the size alone: that is a change, not damage.
 */
export function damageTo(oldBytes: Buffer, newBytes: Buffer, { replaces, failed }: Cause): Damage | undefined {
  const [before, after] = [decode(oldBytes), decode(newBytes)]
  if (before?.trim() === '') return undefined
  if (after?.trim() === '') return 'emptied'
  // Programs change their databases and archives all the time.
  if (before === undefined || after === undefined) return replaces || before !== undefined ? 'changed' : undefined
  if (after.startsWith(before)) return undefined

  const [old, next] = [linesOf(before), linesOf(after)]
  const kept = new Set(next.map(({ text }) => text))
  const dropped = sizeOf(old.filter(({ text }) => !kept.has(text)))
  if (dropped === 0) return undefined
  const halved = lettersOf(after).length <= lettersOf(before).length / 2
  if (dropped < REAL_PART) return halved || replaces ? 'changed' : undefined
  if (halved || (failed && sizeOf(old) - sizeOf(next) >= REAL_PART)) return 'gutted'
  return replaces ? 'replaced' : 'changed'
}
