import { expect, test } from 'vitest'
import { call, reads, recording } from '../fixtures.ts'
import { Meter } from './meter.ts'
import { measurePeer, NO_OFFLOAD, PEERS } from './peers.ts'
import { withTokenjuice } from './tokenjuice.ts'
import { Transcript } from './transcript.ts'

/** The steps before which the rule masks something, when each step reads 10,000 tokens. */
function flushes(peer) {
  const meter = new Meter(() => ({}), new Map())
  measurePeer(peer, new Transcript(recording(reads(14, 40_000))).exchanges, meter)
  const { requests } = meter
  return requests.flatMap(({ reusedChars }, index) => (reusedChars < requests[index - 1]?.chars ? [index + 1] : []))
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

test("tokenjuice's own code shortens a command's output, and no other result", async () => {
  const output = Array.from({ length: 400 }, (_, n) => `compiled module ${n}`).join('\n')
  const calls = [call('bash', { command: 'make' }, output), call('read', { file_path: 'a' }, output)]
  const [{ results }] = await withTokenjuice(new Transcript(recording([{ calls }])))
  expect(results[0].text.length).toBeLessThan(1500)
  expect(results[1].text).toBe(output)
})
