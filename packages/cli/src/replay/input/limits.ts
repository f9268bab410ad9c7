import { formatCount } from '@dsh-lean-loop/core'

/** The loop goes over its whole history in each step, and over a reply's calls for each of them. */
const LIMITS = {
  steps: 20_000,
  calls: 50_000,
  'calls in one step': 1000,
  messages: 100_000,
  lines: 2_000_000,
  /** A parsed value takes far more memory than its text. A run of 20,000 steps has about half as many. */
  'values in one JSON text': 1_000_000,
}

export class LimitError extends Error {}

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[what]) throw new LimitError(`it has more than ${formatCount(LIMITS[what])} ${what}`)
}
