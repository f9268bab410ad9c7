/** What the terminal and the page both say. */
import { formatCount, oneLine } from '@dsh-lean-loop/core'
import type { RefusedCall } from '../loops/judge-calls.ts'
import { DEARER, type Report, type SessionRow } from '../report.ts'
import { OURS } from '../rules.ts'

export interface Table {
  readonly title: string
  readonly head: string[]
  readonly rows: string[][]
  /** What the columns mean. */
  readonly key: string
}

export const LIMITS =
  'A replay keeps the recorded actions, so it cannot show how a model would react to a refusal or a placeholder.'

const NAME_CHARS = 300

/** Recorded text on one line, with nothing left that could steer a terminal or reorder what is shown. */
export const plain = (text: string): string => oneLine(text.replace(/\p{Bidi_Control}/gu, ''), NAME_CHARS)

export const nameOf = ({ id, title }: SessionRow): string => plain(title ? `${id} (${title})` : id)

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`

export const times = (ratio: number): string => `${ratio.toFixed(3)}×`

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`

export function headline({ totals, offload, sessions }: Report): string {
  const bill = offload.find(({ rule }) => rule === OURS)?.bill ?? 1
  const refused = sessions.flatMap(({ refusals }) => refusals).length
  return (
    `${counted(totals.sessions, 'session')}, ${counted(totals.steps, 'step')}. With ${OURS} the input bill is ` +
    `${percent(Math.abs(1 - bill))} ${bill > 1 ? 'higher' : 'lower'}, ` +
    `and ${formatCount(refused)} of ${counted(totals.calls, 'call')} would be refused.`
  )
}

export const tables = (report: Report): Table[] => [offloadTable(report), loopTable(report)]

const offloadTable = ({ prices, offload }: Report): Table => ({
  title: `Offload at ${prices.name} prices, where a cache miss costs ${prices.missPriceRatio} hits`,
  head: ['rule', 'bill', 'sent', 'peak', 're-reads/edit', `over ${DEARER}×`, 'worst bill'],
  rows: offload.map((row) => [
    row.rule,
    ...[row.bill, row.sent, row.peak].map(times),
    row.rereadsPerEdit.toFixed(3),
    counted(row.dearerSessions, 'session'),
    times(row.worstBill),
  ]),
  key: 'bill: input cost. sent: characters sent. peak: largest request. Each over that with no offload.',
})

const loopTable = ({ totals, loops }: Report): Table => ({
  title: `Loop detectors, on ${counted(totals.wastedCalls, 'wasted call')}`,
  head: [
    'detector',
    'refused',
    'waste caught',
    'wrong',
    ...(loops[0]?.inHealthyRuns === undefined ? [] : ['in healthy runs']),
  ],
  rows: loops.map(({ rule, refused, caught, wrong, inHealthyRuns }) => [
    rule,
    formatCount(refused),
    percent(caught),
    formatCount(wrong),
    ...(inHealthyRuns === undefined ? [] : [formatCount(inHealthyRuns)]),
  ]),
  key: 'wasted: the same call had given the same result twice. wrong: the refused call had something new to tell.',
})

/** One session's refusals. Those of one call for one reason share an entry. */
export function refusalEntries(refusals: readonly RefusedCall[]): { steps: string; call: string; reason: string }[] {
  const described = refusals.map(({ step, tool, arguments: args, code, reason, recorded }) => ({
    step,
    call: plain(`${tool} ${args}`),
    reason: plain(`${code}: ${reason}${recorded ? ' It was refused at the time, too.' : ''}`),
  }))
  const groups = Map.groupBy(described, ({ call, reason }) => call + reason)
  return Array.from(groups.values(), (group) => {
    const { call, reason } = group[0] as (typeof described)[number]
    return { steps: stepRanges(group.map(({ step }) => step)), call, reason }
  })
}

/** `steps 3-5, 9`, from numbers in ascending order. */
function stepRanges(numbers: readonly number[]): string {
  const steps = [...new Set(numbers)]
  const runs = Map.groupBy(steps, (step, index) => step - index)
  const ranges = Array.from(runs.values(), (run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run[0]))
  return `${steps.length > 1 ? 'steps' : 'step'} ${ranges.join(', ')}`
}
