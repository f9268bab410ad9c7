import { findLoss } from '../../packages/mutation-guards/src/judge/content-loss.ts'
import { unseenIn } from '../../packages/mutation-guards/src/judge/passages.ts'
import type { Revision } from './history.ts'

export interface Tally {
  writes: number
  edits: number
  readonly refused: { readonly as: 'write' | 'edit'; readonly where: string; readonly why: string }[]
}

/** Plays each revision as one write and as edits, by a model that has the whole file in view. Each refusal is an alarm. */
export function countAlarms(revisions: Iterable<Revision>): Tally {
  const tally: Tally = { writes: 0, edits: 0, refused: [] }
  for (const { commit, path, before, after, edits } of revisions) {
    const shown = before.split('\n').map((line, index) => `${index + 1}: ${line}`)
    tally.writes++
    tally.edits += edits.length
    for (const change of [{ text: after }, ...edits]) {
      const loss = findLoss(before, { path, ...change }, (lines) => unseenIn(lines, () => [shown.join('\n')]))
      if (!loss) continue
      const standIn = 'line' in loss ? ` ${JSON.stringify(loss.line.text.slice(0, 80))}` : ''
      const why = `${loss.kind}${standIn}, ${loss.dropped.length} lines`
      tally.refused.push({ as: 'replaces' in change ? 'edit' : 'write', where: `${commit} ${path}`, why })
    }
  }
  return tally
}
