import type { Price } from '@dsh-lean-loop/context-offload'
import type { Intervention, Report } from '@dsh-lean-loop/core'
import type { Reading } from './bill/tariff.ts'
import type { Catch, RefusedCall } from './loops/judge-calls.ts'
import type { Replay, Session, Skipped } from './replay-files.ts'
import { BASELINE } from './rules.ts'
import { highest, median, ratio, sum } from './sums.ts'
import type { Bill } from './trial.ts'

/** What `--json` prints. */
export interface Results {
  readonly prices: readonly (Price & { readonly route: string })[]
  readonly totals: {
    readonly sessions: number
    readonly steps: number
    readonly calls: number
    readonly wastedCalls: number
  }
  /** The sessions that were made without the plugins, and what those would have done. */
  readonly replayed?: Group
  /** The sessions that were made with them, and what they did. */
  readonly recorded?: Group
  readonly offload: readonly OffloadRow[]
  readonly loops: readonly LoopRow[]
  readonly sessions: readonly SessionRow[]
  readonly skipped: readonly Skipped[]
}

export interface Group {
  readonly sessions: number
  readonly steps: number
  /** Input, and input and output together, each as a multiple of the same without the plugins. */
  readonly bill: number
  readonly wholeBill: number
  /** The whole bill in US dollars, of those sessions whose price is known. */
  readonly dollars: { readonly sessions: number; readonly bill: number; readonly billWithout: number }
  readonly interventions: Partial<Record<Intervention['kind'], number>>
}

/** From `bill` to `peak`, each is a multiple of the same figure with no offload. */
export interface OffloadRow {
  readonly rule: string
  readonly bill: number
  readonly wholeBill: number
  readonly medianBill: number
  readonly worstBill: number
  readonly sent: number
  readonly peak: number
  readonly dearerSessions: number
  readonly rereadsPerEdit: number
  readonly lookUpsPer100: number
  /** The share of the lines that had to be shown and were not. */
  readonly hidden: number
}

export interface LoopRow extends Catch {
  /** Here a share of the wasted calls. */
  readonly caught: number
  /** Its refusals and notices in the sessions that are known to be healthy, if any are. */
  readonly inHealthyRuns?: number
}

export interface SessionRow extends Pick<Group, 'steps' | 'bill' | 'wholeBill'> {
  readonly id: string
  readonly title?: string
  readonly file: string
  readonly routes: readonly string[]
  /** Whether it was made with the plugins. */
  readonly recorded: boolean
  readonly cost: Bill
  readonly flushes: number
  readonly refusals: readonly RefusedCall[]
  readonly report: Report
}

type Replayed = Session & Required<Pick<Session, 'replay'>>

/** A session counts as dearer from this multiple of its input bill with no offload. */
export const DEARER = 1.05

/** `healthy` holds the starts of the ids of sessions that are known to have no stuck loop. */
export function toResults({ sessions, skipped }: Replay, healthy: readonly string[] = []): Results {
  const replayed = sessions.filter((session): session is Replayed => session.replay !== undefined)
  const recorded = sessions.filter((session) => session.replay === undefined)
  const { sound = [], suspect = [] } = Object.groupBy(replayed, ({ id }) =>
    healthy.some((start) => id.startsWith(start)) ? 'sound' : 'suspect',
  )
  const wastedCalls = sum(suspect, ({ replay }) => replay.wastedCalls)
  const prices = new Map(sessions.flatMap((session) => [...session.prices]))
  const [first] = replayed
  return {
    prices: Array.from(prices, ([route, price]) => ({ route, ...price })),
    totals: {
      sessions: sessions.length,
      steps: sum(sessions, ({ steps }) => steps),
      calls: sum(sessions, ({ calls }) => calls),
      wastedCalls,
    },
    replayed: groupOf(replayed),
    recorded: groupOf(recorded),
    offload: Array.from(first?.replay.readings.keys() ?? [], (rule) => offloadRow(rule, replayed)),
    loops: (first?.replay.catches ?? []).map(({ rule }, index) => {
      const total = (among: readonly Replayed[], figure: Exclude<keyof Catch, 'rule'>) =>
        sum(among, ({ replay }) => replay.catches[index]?.[figure] ?? 0)
      return {
        rule,
        refused: total(replayed, 'refused'),
        noticed: total(replayed, 'noticed'),
        caught: ratio(total(suspect, 'caught'), wastedCalls),
        wrong: total(replayed, 'wrong'),
        ...(healthy.length > 0 && { inHealthyRuns: total(sound, 'refused') + total(sound, 'noticed') }),
      }
    }),
    sessions: sessions.map(sessionRow),
    skipped,
  }
}

function groupOf(sessions: readonly Session[]): Group | undefined {
  if (sessions.length === 0) return
  const costs = sessions.map(({ cost }) => cost)
  const priced = costs.filter(({ currency }) => currency)
  const byKind = Map.groupBy(sessions.flatMap(ownInterventions), ({ kind }) => kind)
  return {
    sessions: sessions.length,
    steps: sum(sessions, ({ steps }) => steps),
    ...multiplesOf(costs),
    dollars: {
      sessions: priced.length,
      bill: sum(priced, ({ bill }) => bill),
      billWithout: sum(priced, ({ billWithout }) => billWithout),
    },
    interventions: Object.fromEntries(Array.from(byKind, ([kind, { length }]) => [kind, length])),
  }
}

function multiplesOf(costs: readonly Bill[]): Pick<Group, 'bill' | 'wholeBill'> {
  const total = (key: Exclude<keyof Bill, 'currency'>) => sum(costs, (cost) => cost[key])
  const [bill, billWithout, output] = [total('bill'), total('billWithout'), total('output')]
  return { bill: ratio(bill - output, billWithout - output), wholeBill: ratio(bill, billWithout) }
}

export const ownInterventions = ({ report, firstStep }: Session): Intervention[] =>
  report.interventions.filter(({ step }) => step + 1 >= firstStep)

export function sessionRow(session: Session): SessionRow {
  const { id, title, file, prices, steps, cost, refusals, report, replay } = session
  const interventions = ownInterventions(session)
  return {
    id,
    title,
    file,
    routes: [...prices.keys()],
    recorded: !replay,
    steps,
    ...multiplesOf([cost]),
    cost,
    flushes: interventions.filter(({ kind }) => kind === 'offloaded').length,
    refusals,
    report: { ...report, interventions },
  }
}

type Measure = (readings: readonly Reading[]) => number

const total =
  (figure: (reading: Reading) => number): Measure =>
  (readings) =>
    sum(readings, figure)

function offloadRow(rule: string, sessions: readonly Replayed[]): OffloadRow {
  const measured = (measure: Measure, of = rule, among = sessions) =>
    sum(among, ({ replay }) => measure(replay.readings.get(of) ?? []))
  const relative = (measure: Measure, among = sessions) =>
    ratio(measured(measure, rule, among), measured(measure, BASELINE, among))
  const count = (key: 'edits' | 'rereads' | 'dueLines' | 'hiddenLines') => measured(total((reading) => reading[key]))

  const input = total((reading) => reading.input)
  const bills = sessions.map((session) => relative(input, [session]))
  const lookUps = measured(total(({ fetchedChars }) => Math.sign(fetchedChars)))
  return {
    rule,
    bill: relative(input),
    wholeBill: relative(total((reading) => reading.input + reading.output)),
    medianBill: median(bills),
    worstBill: highest(bills),
    sent: relative(total(({ tokens }) => tokens)),
    peak: relative((readings) => highest(readings.map(({ tokens }) => tokens))),
    dearerSessions: bills.filter((bill) => bill > DEARER).length,
    rereadsPerEdit: ratio(count('rereads'), count('edits')),
    lookUpsPer100: 100 * ratio(lookUps, measured(total(() => 1))),
    hidden: ratio(count('hiddenLines'), count('dueLines')),
  }
}
