import { table } from '../../output.ts'
import type { Skipped } from '../replay-files.ts'
import type { Report, SessionRow } from '../report.ts'
import { headline, LIMITS, nameOf, plain, refusalEntries, tables } from './wording.ts'

/** The long lists come first, so that the figures are what stays on the screen. */
export function renderReport(report: Report): string {
  const refusing = report.sessions.filter(({ refusals }) => refusals.length > 0)
  return [
    ...refusing.map(renderRefusals),
    ...(report.skipped.length > 0 ? [renderSkipped(report.skipped)] : []),
    ...tables(report).map(({ title, head, rows, key }) => [title, table(head, rows), key].join('\n')),
    `${headline(report)}\n${LIMITS}`,
  ].join('\n\n')
}

export const renderSkipped = (skipped: readonly Skipped[]): string =>
  skipped.map(({ file, reason }) => `Skipped ${plain(file)}: ${plain(reason)}`).join('\n')

const renderRefusals = (session: SessionRow): string =>
  [
    `Would be refused in ${nameOf(session)}`,
    ...refusalEntries(session.refusals).map(({ steps, call, reason }) => `  ${steps}: ${call}\n    ${reason}`),
  ].join('\n')
