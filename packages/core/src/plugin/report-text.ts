/** A report as plain text. */
import type { Intervention, Report, Savings } from '../types.ts'

const LISTED = 10
/** Each kind, in the order of the summary, with how one and several of it are counted. */
const COUNTS: Record<Intervention['kind'], readonly [one: string, several: string]> = {
  refused: ['call refused', 'calls refused'],
  flagged: ['call flagged', 'calls flagged'],
  stopped: ['turn stopped', 'turns stopped'],
  recovered: ['recovery', 'recoveries'],
  copied: ['file copied', 'files copied'],
  folded: ['result folded', 'results folded'],
  offloaded: ['offload', 'offloads'],
}
const PARTS: Record<keyof Savings['parts'], string> = {
  folding: 'folding',
  offload: 'offload',
  refetching: 'fetching again',
  refusals: 'refused steps',
}

/** The web UI shows only the first line until it is opened, so that line has the gist. */
export function formatReport({ rulesOn, interventions, savings }: Report): string {
  const active = interventions.length > 0 && savings && savings.billWithout > 0 ? savings : undefined
  const notable = interventions.filter(({ kind }) => kind !== 'folded' && kind !== 'offloaded')
  return [
    [active ? formatSaving(active) : 'dsh-lean-loop is running.', formatCounts(interventions)].join(' '),
    ...(active ? formatParts(active) : []),
    ...(notable.length > LISTED ? [`The last ${LISTED} of ${notable.length}:`] : []),
    ...notable.slice(-LISTED).map(formatIntervention),
    formatSwitch(rulesOn),
  ].join('\n')
}

export const formatSwitch = (on: boolean): string =>
  on
    ? 'The rules are on for this session. /lean off turns them off.'
    : 'The rules are off for this session. /lean on turns them back on.'

export const formatIntervention = ({ step, call, what, undo }: Intervention): string =>
  `- Step ${step + 1}${call ? `, ${call.summary}` : ''} — ${what.en}${undo ? ` To restore it: /lean undo ${undo}` : ''}`

export function formatCounts(interventions: readonly Intervention[]): string {
  const byKind = Object.groupBy(interventions, ({ kind }) => kind)
  const counts = Object.entries(COUNTS).flatMap(([kind, [one, several]]) => {
    const count = byKind[kind as Intervention['kind']]?.length
    return count ? `${count} ${count === 1 ? one : several}` : []
  })
  return counts.length > 0 ? `${counts.join(', ')}.` : 'It has not had to step in yet.'
}

export const formatMoney = (dollars: number): string =>
  `$${dollars.toLocaleString('en-US', dollars < 1 ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`

function formatSaving({ bill, billWithout, currency }: Savings): string {
  const amount = Math.abs(billWithout - bill)
  const money = currency ? ` (${formatMoney(amount)} of ${formatMoney(billWithout)})` : ''
  const share = `about ${percent(amount, billWithout)} of the whole bill${money}`
  return bill <= billWithout ? `Saved ${share}.` : `Has cost ${share} so far.`
}

function formatParts({ parts, billWithout }: Savings): string[] {
  const shares = Object.entries(PARTS).flatMap(([key, name]) => {
    const amount = parts[key as keyof typeof PARTS]
    return amount ? `${name} ${amount > 0 ? '−' : '+'}${percent(Math.abs(amount), billWithout)}` : []
  })
  return shares.length > 0 ? [`Change in the bill, net of cache misses: ${shares.join(', ')}.`] : []
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`
