import { formatCount } from '@dsh-lean-loop/core'
import type { Account } from './account.ts'

/** The plugin's lines in `/lean`. */
export function report({ flushes, releasedCalls, releasedChars, bill, billWithout }: Account): string[] {
  if (flushes === 0)
    return ['Offloaded: nothing so far. A flush waits until it is expected to pay for its cache misses.']
  const share = `${(Math.abs(1 - bill / billWithout) * 100).toFixed(1)}% of the input bill`
  return [
    `Offloaded: ${releasedCalls} call(s), ${formatCount(releasedChars)} characters, in ${flushes} flush(es).`,
    bill <= billWithout
      ? `Saved, net of cache misses: about ${share}.`
      : `Saved, net of cache misses: nothing yet. Flushes have cost about ${share}, which later requests pay back.`,
  ]
}
