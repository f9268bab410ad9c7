import leanLoop from 'dsh-lean-loop'
import officialLoop from 'dsh-lean-loop/baseline'
import { table } from '../output.ts'
import { type Arm, runArm } from './arm.ts'

/** Low enough for the short script to pass it. */
const SOFT_STEP_BUDGET = 2

const NOTE = 'The model is a fixed script. This shows the wiring, not how a real model behaves.'

export interface Experiment {
  softStepBudget: number
  baseline: Arm
  convergence: Arm
  /** Whether the policy added one reminder, and cost neither a request, a call nor the cache. */
  passed: boolean
  note: string
}

export async function runExperiment(): Promise<Experiment> {
  const softStepBudget = SOFT_STEP_BUDGET
  const baseline = await runArm((ctx) => ctx.plugin(officialLoop, { agents: [] }))
  const convergence = await runArm((ctx) => ctx.plugin(leanLoop, { convergence: { softStepBudget } }))
  const passed =
    convergence.requests === baseline.requests &&
    convergence.toolCalls === baseline.toolCalls &&
    convergence.reminders === baseline.reminders + 1 &&
    convergence.prefixIntact
  return { softStepBudget, baseline, convergence, passed, note: NOTE }
}

export function renderExperiment({ softStepBudget, baseline, convergence, passed, note }: Experiment): string {
  const row = (label: string, cell: (arm: Arm) => string | number) => [label, cell(baseline), cell(convergence)]
  return [
    table(
      ['', 'baseline', 'convergence'],
      [
        row('requests', (arm) => arm.requests),
        row('tool calls', (arm) => arm.toolCalls),
        row(`reminders, after ${softStepBudget} steps`, (arm) => arm.reminders),
        row('prefix intact', (arm) => (arm.prefixIntact ? 'yes' : 'no')),
        row('system prompt, characters', (arm) => arm.systemPromptChars),
      ],
    ),
    passed ? note : 'The policy should add one reminder and change nothing else, and it did not.',
  ].join('\n')
}
