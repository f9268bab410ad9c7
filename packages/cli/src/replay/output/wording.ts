/** What the terminal and the page both say. */
import { formatCount, formatCounts, formatMoney, type Intervention, oneLine } from '@dsh-lean-loop/core'
import type { Group, Results, SessionRow } from '../results.ts'
import { OURS } from '../rules.ts'

const NAME_CHARS = 300

/** Recorded text on one line, with nothing left that could steer a terminal or reorder what is shown. */
export const plain = (text: string, max = NAME_CHARS): string => oneLine(text.replace(/\p{Bidi_Control}/gu, ''), max)

export const nameOf = ({ id, title }: SessionRow): string => plain(title ? `${id} (${title})` : id)

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`

export const times = (ratio: number): string => `${ratio.toFixed(3)}×`

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`

/** A multiple as a change, such as `−12.0%`. */
export const change = (ratio: number): string => `${ratio > 1 ? '+' : '−'}${percent(Math.abs(1 - ratio))}`

/** A paragraph for the sessions that were replayed, and one for those that had the plugins. */
export const headlines = ({ replayed, recorded }: Results): string[] => [
  ...(replayed ? [`${size(replayed)}, made without ${OURS}. It would have ${effectOf(replayed)}`] : []),
  ...(recorded ? [`${size(recorded)}, made with ${OURS}. As /lean reports, it ${effectOf(recorded)}`] : []),
]

const size = ({ sessions, steps }: Group): string => `${counted(sessions, 'session')}, ${counted(steps, 'step')}`

/** The end of a sentence whose subject is the plugins, and the sentences after it. */
export function effectOf({ sessions, bill, wholeBill, dollars, interventions }: Group): string {
  const amounts = `${formatMoney(Math.abs(dollars.billWithout - dollars.bill))} of ${formatMoney(dollars.billWithout)}`
  const part = dollars.sessions < sessions ? `, in the ${formatCount(dollars.sessions)} with a known price` : ''
  const money = dollars.sessions > 0 ? ` (${amounts}${part})` : ''
  const kinds = Object.entries(interventions).flatMap(([kind, count]) => Array(count).fill({ kind }))
  return [
    `${wholeBill > 1 ? 'added' : 'saved'} ${percent(Math.abs(1 - wholeBill))} of the whole bill${money}.`,
    `The input bill alone: ${change(bill)}.`,
    ...(kinds.length > 0 ? [formatCounts(kinds)] : []),
  ].join(' ')
}

/** What the figures rest on. */
export function notes({ replayed, prices }: Results): string[] {
  const unknown = prices.filter(({ known }) => !known).map(({ route }) => route)
  return [
    ...(unknown.length > 0 ? [`${UNKNOWN_PRICE} ${plain(unknown.join(', '))}. ${PRICE_ADVICE}`] : []),
    ...(replayed ? [KEEPS_ACTIONS] : []),
  ]
}

const UNKNOWN_PRICE = 'The shares are cautious guesses where no price is known:'
const PRICE_ADVICE = 'Give your DSH with --dsh for its list of prices, or your own prices with --config.'
const KEEPS_ACTIONS =
  'A replay keeps the recorded actions, so it cannot show how a model would react to a refusal or a placeholder.'

export interface Finding {
  readonly steps: string
  readonly call?: string
  readonly what: string
}

/** What a session's report lists. The same thing about the same call is one entry, with each of its steps. */
export function findingsOf({ report, refusals, recorded }: SessionRow): Finding[] {
  const atTheTime = new Set(refusals.filter((refusal) => refusal.recorded).map(({ step }) => step))
  const describe = ({ kind, step, call, code, what }: Intervention) => ({
    step: step + 1,
    call: call && plain(call.summary),
    what: [
      plain(code ? `${code}: ${what.en}` : what.en),
      ...(kind === 'refused' && !recorded && atTheTime.has(step + 1) ? ['It was refused at the time.'] : []),
    ].join(' '),
  })
  const notable = report.interventions.filter(({ kind }) => kind !== 'folded' && kind !== 'offloaded').map(describe)
  const groups = Map.groupBy(notable, ({ call, what }) => `${call} ${what}`)
  return Array.from(groups.values(), (group) => {
    const { call, what } = group[0] as (typeof notable)[number]
    return { steps: stepRanges(group.map(({ step }) => step)), call, what }
  })
}

/** `steps 3-5, 9`, from numbers in ascending order. */
function stepRanges(numbers: readonly number[]): string {
  const steps = [...new Set(numbers)]
  const runs = Map.groupBy(steps, (step, index) => step - index)
  const ranges = Array.from(runs.values(), (run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run[0]))
  return `${steps.length > 1 ? 'steps' : 'step'} ${ranges.join(', ')}`
}
