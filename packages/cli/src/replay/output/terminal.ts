import { table } from '../../output.ts'
import type { Skipped } from '../replay-files.ts'
import type { Results, SessionRow } from '../results.ts'
import { ruleTables, sessionTable } from './tables.ts'
import { findingsOf, headlines, nameOf, notes, plain } from './wording.ts'

/** The long lists come first, so that the figures are what stays on the screen. */
export function renderResults(results: Results): string {
  const tables = [...ruleTables(results), sessionTable(results)]
  return [
    ...results.sessions.flatMap(renderFindings),
    ...tables.map(({ title, head, rows, key }) => [title, table(head, rows), ...key].join('\n')),
    ...(results.skipped.length > 0 ? [renderSkipped(results.skipped)] : []),
    [...headlines(results), ...notes(results)].join('\n'),
  ].join('\n\n')
}

export const renderSkipped = (skipped: readonly Skipped[]): string =>
  skipped.map(({ file, reason }) => `Skipped ${plain(file)}: ${plain(reason)}`).join('\n')

function renderFindings(session: SessionRow): string[] {
  const lines = findingsOf(session).map(({ steps, call, what }) => `  ${steps}${call ? `, ${call}` : ''}\n    ${what}`)
  const title = `${session.recorded ? 'What happened' : 'What would have happened'} in ${nameOf(session)}`
  return lines.length > 0 ? [[title, ...lines].join('\n')] : []
}
