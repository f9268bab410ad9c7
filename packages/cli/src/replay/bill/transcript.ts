import type { Recording, Step } from '../recording.ts'
import type { Sent } from './meter.ts'

/** The messages that one step adds to the history. */
export interface Exchange {
  readonly step: Step
  readonly prompts: readonly Sent[]
  readonly reply: Sent
  readonly results: readonly Sent[]
}

export const transcriptOf = ({ steps }: Recording): Exchange[] =>
  steps.map((step) => ({
    step,
    prompts: step.prompts,
    reply: { text: [step.reasoning, step.text, ...step.calls.map((call) => call.arguments)].join('') },
    results: step.calls.map(({ result }) => ({ text: result })),
  }))
