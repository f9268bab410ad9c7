import { priceOf } from '@dsh-lean-loop/context-offload'
import type { Reading } from './bill/meter.ts'
import type { RefusedCall } from './loops/judge-calls.ts'
import type { Replay, Session, Skipped } from './replay-files.ts'
import { BASELINE, OURS, ROUTES } from './rules.ts'

/** What `--json` prints. */
export interface Report {
  readonly prices: { readonly name: string; readonly missPriceRatio: number; readonly cacheLifeSeconds: number }
  readonly totals: {
    readonly sessions: number
    readonly steps: number
    readonly calls: number
    readonly wastedCalls: number
  }
  readonly offload: readonly OffloadRow[]
  readonly loops: readonly LoopRow[]
  readonly sessions: readonly SessionRow[]
  readonly skipped: readonly Skipped[]
}

/** `bill`, `sent` and `peak` are multiples of the same figure with no offload. */
export interface OffloadRow {
  readonly rule: string
  readonly bill: number
  readonly sent: number
  readonly peak: number
  readonly rereadsPerEdit: number
  readonly dearerSessions: number
  readonly worstBill: number
}

export interface LoopRow {
  readonly rule: string
  readonly refused: number
  /** The share of the wasted calls that it refuses. */
  readonly caught: number
  /** Its refusals that withhold a result which the turn had not seen. */
  readonly wrong: number
  /** Its refusals in the sessions that are known to be healthy, if any are. */
  readonly inHealthyRuns?: number
}

export interface SessionRow {
  readonly id: string
  readonly title?: string
  readonly file: string
  readonly steps: number
  readonly bill: number
  readonly flushes: number
  readonly refusals: readonly RefusedCall[]
}

/** A session counts as dearer from this multiple of its bill with no offload. */
export const DEARER = 1.05

/** `healthy` holds the starts of the ids of sessions that are known to have no stuck loop. */
export function toReport({ prices, sessions, skipped }: Replay, healthy: readonly string[] = []): Report {
  const sound = sessions.filter(({ id }) => healthy.some((start) => id.startsWith(start)))
  const suspect = [...new Set(sessions).difference(new Set(sound))]
  const wastedCalls = sum(suspect, (session) => session.wastedCalls)
  const { missPriceRatio, cacheLifeSeconds } = priceOf(ROUTES[prices])
  const [first] = sessions
  return {
    prices: { name: prices, missPriceRatio, cacheLifeSeconds },
    totals: {
      sessions: sessions.length,
      steps: sum(sessions, (session) => readingsOf(session, OURS).length),
      calls: sum(sessions, ({ calls }) => calls),
      wastedCalls,
    },
    offload: Array.from(first?.readings.keys() ?? [], (rule) => offloadRow(rule, sessions)),
    loops: (first?.catches ?? []).map(({ rule }, index) => {
      const total = (among: readonly Session[], figure: 'refused' | 'wasted' | 'informative') =>
        sum(among, ({ catches }) => catches[index]?.[figure] ?? 0)
      return {
        rule,
        refused: total(sessions, 'refused'),
        caught: ratio(total(suspect, 'wasted'), wastedCalls),
        wrong: total(sessions, 'informative'),
        ...(healthy.length > 0 && { inHealthyRuns: total(sound, 'refused') }),
      }
    }),
    sessions: sessions.map(sessionRow),
    skipped,
  }
}

function offloadRow(rule: string, sessions: readonly Session[]): OffloadRow {
  const bills = sessions.map((session) => relative(costOf, rule, [session]))
  const readings = sessions.flatMap((session) => readingsOf(session, rule))
  return {
    rule,
    bill: relative(costOf, rule, sessions),
    sent: relative(sentOf, rule, sessions),
    peak: relative(peakOf, rule, sessions),
    rereadsPerEdit: ratio(
      sum(readings, ({ rereads }) => rereads),
      sum(readings, ({ edits }) => edits),
    ),
    dearerSessions: bills.filter((bill) => bill > DEARER).length,
    worstBill: bills.reduce((worst, bill) => Math.max(worst, bill)),
  }
}

export function sessionRow(session: Session): SessionRow {
  const { id, title, file, refusals } = session
  const readings = readingsOf(session, OURS)
  const flushes = readings.filter(({ flushed }) => flushed).length
  return { id, title, file, steps: readings.length, bill: relative(costOf, OURS, [session]), flushes, refusals }
}

type Measure = (readings: readonly Reading[]) => number

export const costOf: Measure = (readings) => sum(readings, ({ cost }) => cost)
const sentOf: Measure = (readings) => sum(readings, ({ chars }) => chars)
const peakOf: Measure = (readings) => Math.max(...readings.map(({ chars }) => chars))

function relative(measure: Measure, rule: string, sessions: readonly Session[]): number {
  const total = (of: string) => sum(sessions, (session) => measure(readingsOf(session, of)))
  return ratio(total(rule), total(BASELINE))
}

export const readingsOf = ({ readings }: Session, rule: string): readonly Reading[] => readings.get(rule) ?? []

const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole)

const sum = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((total, item) => total + figure(item), 0)
