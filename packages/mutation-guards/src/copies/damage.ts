import { linesOf } from '@dsh-lean-loop/core'
import { lettersOf } from '../judge/passages.ts'
import { REAL_PART, sizeOf } from '../judge/size.ts'

/** Worth a notice: `emptied`, `gutted` and `replaced`. Worth only a copy: `changed`. */
export type Damage = 'emptied' | 'gutted' | 'replaced' | 'changed'

/**
 * What a command did to a file's text. `replaced` says that it put another file or version there, as `cp` does.
 *
 * Size is counted in letters and digits, so that formatting or minifying a file does not shrink it. A search and
 * replace drops every line that it touches, but leaves the size alone: that is a change, not damage.
 */
export function damageTo(before: string, after: string, replaced: boolean): Damage | undefined {
  if (!before.trim()) return undefined
  if (!after.trim()) return 'emptied'
  if (after.startsWith(before)) return undefined
  const kept = new Set(linesOf(after).map(({ text }) => text))
  const dropped = linesOf(before).filter(({ text }) => !kept.has(text))
  if (dropped.length === 0) return undefined
  const halved = lettersOf(after).length <= lettersOf(before).length / 2
  if (sizeOf(dropped) < REAL_PART) return halved || replaced ? 'changed' : undefined
  if (halved) return 'gutted'
  return replaced ? 'replaced' : 'changed'
}
