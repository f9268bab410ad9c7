import { formatCount, type Report } from '@dsh-lean-loop/core'
import type { Account } from './account.ts'

/** The plugin's part of `/lean`. */
export function report({ flushes, releasedCalls, releasedChars, bill, billWithout }: Account): Report {
  if (flushes === 0) {
    return {
      headline: 'Offloaded: nothing.',
      details: ['A flush waits until it is expected to pay for its cache misses.'],
    }
  }
  const share = `${(Math.abs(1 - bill / billWithout) * 100).toFixed(1)}% of the input bill`
  return {
    headline: `Offloaded: ${releasedCalls} call(s).`,
    details: [
      `Offload released ${formatCount(releasedChars)} characters in ${flushes} flush(es).`,
      bill <= billWithout
        ? `Saved, net of cache misses: about ${share}.`
        : `Saved, net of cache misses: nothing yet. Offload has cost about ${share}; each further request pays some back.`,
    ],
  }
}
