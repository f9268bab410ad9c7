import { formatCount, formatMoney } from '@dsh-lean-loop/core'
import { DEARER, type Results, type SessionRow } from '../results.ts'
import { change, counted, percent, plain, times } from './wording.ts'

export interface Table {
  readonly title: string
  readonly head: string[]
  readonly rows: string[][]
  /** What the columns mean. */
  readonly key: string[]
}

const SESSIONS_LISTED = 10
const NAME_CHARS = 36

export const dearestFirst = <Row extends Pick<SessionRow, 'cost'>>(rows: readonly Row[]): Row[] =>
  rows.toSorted((a, b) => b.cost.billWithout - a.cost.billWithout)

export function sessionTable({ sessions }: Results): Table {
  const listed = dearestFirst(sessions).slice(0, SESSIONS_LISTED)
  return {
    title: listed.length < sessions.length ? `The ${listed.length} dearest sessions` : 'Sessions',
    head: ['session', 'model', 'steps', 'without', 'with', 'change', 'source'],
    rows: listed.map(({ id, title, routes, steps, cost, wholeBill, recorded }) => [
      plain(title ?? id, NAME_CHARS),
      plain(routes.map((route) => route.slice(route.indexOf('/') + 1)).join(', '), NAME_CHARS),
      formatCount(steps),
      ...[cost.billWithout, cost.bill].map((amount) => (cost.currency ? formatMoney(amount) : '?')),
      change(wholeBill),
      recorded ? '/lean' : 'replay',
    ]),
    key: ['without, with: the whole bill, input and output, on stock DSH and with the plugins.'],
  }
}

/** The rules side by side, if any session was replayed. */
export const ruleTables = (results: Results): Table[] =>
  results.replayed ? [offloadTable(results), loopTable(results)] : []

const offloadTable = ({ offload, replayed }: Results): Table => ({
  title: `Rules for tool output, on ${counted(replayed?.sessions ?? 0, 'replayed session')}`,
  head: ['rule', 'input', 'whole', 'median', 'worst', `over ${DEARER}×`, 'peak', 'look-ups', 'hidden'],
  rows: offload.map((row) => [
    row.rule,
    ...[row.bill, row.wholeBill, row.medianBill, row.worstBill].map(times),
    formatCount(row.dearerSessions),
    times(row.peak),
    row.lookUpsPer100.toFixed(1),
    percent(row.hidden, 2),
  ]),
  key: [
    'input, whole: the bill without and with output, as a multiple of the stock one. peak: the largest request.',
    `median, worst, over ${DEARER}×: sessions, by their input bill.`,
    'look-ups: steps in 100 that needed something out of view. hidden: lines that had to be shown, and were not.',
  ],
})

const loopTable = ({ totals, loops }: Results): Table => ({
  title: `Loop detectors, on ${counted(totals.wastedCalls, 'wasted call')}`,
  head: [
    'detector',
    'refused',
    'notices',
    'waste caught',
    'wrong',
    ...(loops[0]?.inHealthyRuns === undefined ? [] : ['in healthy runs']),
  ],
  rows: loops.map(({ rule, refused, noticed, caught, wrong, inHealthyRuns }) => [
    rule,
    formatCount(refused),
    formatCount(noticed),
    percent(caught),
    formatCount(wrong),
    ...(inHealthyRuns === undefined ? [] : [formatCount(inHealthyRuns)]),
  ]),
  key: ['wasted: the same call had given the same result twice. wrong: the refused call had something new to tell.'],
})
