import { parseArguments, parseRefusal, remember } from '@dsh-lean-loop/core'
import type { Call, Step } from '../recording.ts'

/** A call among those of its turn. Equal numbers stand for equal texts. */
export interface Attempt {
  readonly step: Step
  readonly call: Call
  /** The tool and all its arguments. */
  readonly exact: number
  /** The same, without remarks and timeouts. */
  readonly operation: number
  /** The operation with its result. */
  readonly outcome: number
  /** The calls just before that were the same and gave the same result. */
  readonly twins: readonly Call[]
  /** Whether it has two of those. */
  readonly wasted: boolean
  /** Whether the turn had not seen its result before. */
  readonly informative: boolean
}

const WASTE_WINDOW = 12
const INCIDENTAL = new Set(['description', 'justification', 'timeout', 'timeoutMs'])

/** Labels the calls of one turn. The labels are mechanical, and owe nothing to the rule that they judge. */
export function attemptsOf(turn: readonly Step[]): Attempt[] {
  const numbers = new Map<string, number>()
  const numberOf = (text: string) => remember(numbers, text, () => numbers.size)
  const results = new Set<string>()
  const attempts: Attempt[] = []
  for (const step of turn) {
    for (const call of step.calls) {
      const operation = numberOf(call.name + essentials(call))
      const outcome = numberOf(`${operation} ${numberOf(call.result)}`)
      const twins = attempts
        .slice(-WASTE_WINDOW)
        .flatMap((earlier) => (earlier.outcome === outcome ? earlier.call : []))
      // A call that was refused at the time has no result to judge it by.
      const ran = !parseRefusal(call.result)
      const labels = { twins, wasted: ran && twins.length >= 2, informative: ran && !results.has(call.result) }
      attempts.push({ step, call, exact: numberOf(call.name + call.arguments), operation, outcome, ...labels })
      results.add(call.result)
    }
  }
  return attempts
}

function essentials(call: Call): string {
  const args = parseArguments(call.arguments)
  if (typeof args !== 'object' || args === null) return call.arguments
  return JSON.stringify(Object.entries(args).filter(([key]) => !INCIDENTAL.has(key)))
}
