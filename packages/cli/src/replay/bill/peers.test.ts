import { expect, test } from 'vitest'
import { reads, recording } from '../fixtures.ts'
import { Meter } from './meter.ts'
import { billPeer, NO_OFFLOAD, PEERS } from './peers.ts'
import { transcriptOf } from './transcript.ts'

/** The steps before which the rule masks something, when each step reads 10,000 tokens. */
function flushes(peer) {
  const meter = new Meter({ model: '*', missPriceRatio: 50, cacheLifeSeconds: 300 }, 0, new Map())
  billPeer(peer, transcriptOf(recording(reads(14, 40_000))), 0, meter)
  return meter.readings.flatMap(({ flushed }, index) => (flushed ? [index + 1] : []))
}

test('with no offload the history only grows', () => {
  expect(flushes(NO_OFFLOAD)).toEqual([])
})

test.each([
  ['mask all but 10', [12, 13, 14]],
  ['OpenCode prune', [8, 11, 14]],
  ['Gemini CLI masking', [10, 14]],
  ['clear at 100k', [11]],
])('%s masks at its own limits', (name, steps) => {
  expect(flushes(PEERS[name])).toEqual(steps)
})
