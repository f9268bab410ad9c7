import { oneLine, parseRefusal, type Refusal } from '@dsh-lean-loop/core'
import type { Player } from '../host/player.ts'
import type { Call, Recording } from '../recording.ts'
import { OURS } from '../rules.ts'
import { type Attempt, attemptsOf } from './attempts.ts'
import { DETECTORS, type Detector } from './detectors.ts'

/** A call that the policy would refuse. */
export interface RefusedCall {
  readonly step: number
  readonly tool: string
  /** Shortened to one line. */
  readonly arguments: string
  readonly code: string
  readonly reason: string
  /** Whether it was refused when the session was recorded, too. */
  readonly recorded: boolean
}

/** The calls at which one detector steps in, and how many of them were wasted or would have told something new. */
export interface Catch {
  readonly rule: string
  readonly refused: number
  readonly wasted: number
  readonly informative: number
}

export interface Judgement {
  readonly calls: number
  readonly wastedCalls: number
  readonly catches: readonly Catch[]
  readonly refusals: readonly RefusedCall[]
}

const ARGUMENT_CHARS = 160

/** Plays a recording to the policy, and puts its refusals beside the other detectors'. */
export async function judgeCalls(policy: Player, recording: Recording): Promise<Judgement> {
  const refused = new Map<Call, Refusal>()
  await policy.play(recording, { refusal: (call, refusal) => refused.set(call, refusal) })

  const own = recording.steps.filter(({ inherited }) => !inherited)
  const turns = Array.from(Map.groupBy(own, ({ turn }) => turn).values(), attemptsOf)
  const attempts = turns.flat()
  const caughtBy = (detects: Detector) => turns.flatMap((turn) => turn.filter((_, at) => detects(turn, at)))
  const stalled = attempts.filter(({ call }) => refused.get(call)?.code === 'NO_PROGRESS')
  return {
    calls: attempts.length,
    wastedCalls: count(attempts, 'wasted'),
    catches: [
      ...Object.entries(DETECTORS).map(([rule, detector]) => toCatch(rule, caughtBy(detector))),
      toCatch(OURS, stalled),
    ],
    refusals: attempts.flatMap((attempt) => {
      const refusal = refused.get(attempt.call)
      return refusal ? toRefusedCall(attempt, refusal) : []
    }),
  }
}

const count = (attempts: readonly Attempt[], label: 'wasted' | 'informative'): number =>
  attempts.filter((attempt) => attempt[label]).length

const toCatch = (rule: string, caught: readonly Attempt[]): Catch => ({
  rule,
  refused: caught.length,
  wasted: count(caught, 'wasted'),
  informative: count(caught, 'informative'),
})

const toRefusedCall = ({ step, call }: Attempt, { code, message }: Refusal): RefusedCall => ({
  step: step.number,
  tool: call.name,
  arguments: oneLine(call.arguments, ARGUMENT_CHARS),
  code,
  reason: message,
  recorded: parseRefusal(call.result) !== undefined,
})
