import { oneLine, parseRefusal } from '@dsh-lean-loop/core'
import type { Played } from '../host/player.ts'
import type { Call, Step } from '../recording.ts'
import { OURS } from '../rules.ts'
import { type Attempt, attemptsOf } from './attempts.ts'
import { DETECTORS } from './detectors.ts'

/** A call that the policy would refuse, or did. */
export interface RefusedCall {
  readonly step: number
  readonly tool: string
  /** Shortened to one line. */
  readonly arguments: string
  readonly code: string
  readonly reason: string
  /** Whether it was refused when the session was recorded. */
  readonly recorded: boolean
}

/** Where one detector steps in. */
export interface Catch {
  readonly rule: string
  readonly refused: number
  /** The calls that ran, and came with a notice. */
  readonly noticed: number
  /** The wasted calls at which it stepped in, or at whose twin it had. */
  readonly caught: number
  /** Its refusals of calls that would have told something new. */
  readonly wrong: number
}

export interface Judgement {
  readonly wastedCalls: number
  readonly catches: readonly Catch[]
}

const ARGUMENT_CHARS = 160

/** Puts what the no-progress rule did in a replay beside what the other detectors would have done. */
export function judgeCalls(steps: readonly Step[], played: Played): Judgement {
  const turns = Array.from(Map.groupBy(steps, ({ turn }) => turn).values(), attemptsOf)
  const attempts = turns.flat()
  const ours = (kind: string) => {
    const findings = findingsOf(played, kind)
    return attempts.filter(({ call }) => findings.get(call)?.code === 'NO_PROGRESS')
  }
  const peers = Object.entries(DETECTORS).map(([rule, detects]) => {
    const refused = turns.flatMap((turn) => turn.filter((_, at) => detects(turn, at)))
    return toCatch(rule, attempts, refused, [])
  })
  return {
    wastedCalls: attempts.filter(({ wasted }) => wasted).length,
    catches: [...peers, toCatch(OURS, attempts, ours('refused'), ours('flagged'))],
  }
}

/** The calls that were refused at the time, or in the replay if there was one. */
export function refusalsIn(steps: readonly Step[], played?: Played): RefusedCall[] {
  const replayed = played && findingsOf(played, 'refused')
  return steps.flatMap(({ number, calls }) =>
    calls.flatMap((call) => {
      const recorded = call.isError ? parseRefusal(call.result) : undefined
      const { code = recorded?.code, detail: reason = recorded?.message ?? '' } = replayed?.get(call) ?? {}
      const named = { tool: call.name, arguments: oneLine(call.arguments, ARGUMENT_CHARS) }
      return code ? { step: number, ...named, code, reason, recorded: recorded !== undefined } : []
    }),
  )
}

const findingsOf = ({ report, calls }: Played, kind: string) =>
  new Map(
    report.interventions.filter((each) => each.kind === kind).map((each) => [calls.get(each.call?.id ?? ''), each]),
  )

function toCatch(
  rule: string,
  all: readonly Attempt[],
  refused: readonly Attempt[],
  noticed: readonly Attempt[],
): Catch {
  const met = new Set<Call>([...refused, ...noticed].map(({ call }) => call))
  return {
    rule,
    refused: refused.length,
    noticed: noticed.length,
    caught: all.filter(({ wasted, call, twins }) => wasted && [call, ...twins].some((made) => met.has(made))).length,
    wrong: refused.filter(({ informative }) => informative).length,
  }
}
