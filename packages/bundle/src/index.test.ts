import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { Bench, read, refusalOf, sourceFile, write } from '@dsh-lean-loop/testkit'
import { expect, it } from 'vitest'
import baseline from './baseline.ts'
import leanLoop from './index.ts'
import policy from './policy.ts'
import replacement from './replacement.ts'

const stuck = Array(3).fill(read('nowhere'))

async function chatOn(plugin, config = undefined) {
  const bench = await Bench.forTest({ loop: false })
  await bench.ctx.plugin(plugin, config)
  return { bench, chat: await bench.chat() }
}

it.each([
  ['dsh-lean-loop', leanLoop, { loop: { maxParallelToolCalls: 2 }, convergence: { softStepBudget: 1 } }],
  ['dsh-lean-loop/replacement', replacement, { maxParallelToolCalls: 2, convergence: { softStepBudget: 1 } }],
])('%s brings a loop and the policy, which one key does not switch off', async (_entry, plugin, config) => {
  const { chat } = await chatOn(plugin, config)
  expect(refusalOf((await chat.play(...stuck))[2]).code).toBe('NO_PROGRESS')
  expect(chat.requests[1].text).toContain('Checkpoint after 1 steps')
})

it('dsh-lean-loop says what to mount when the host has a loop already', async () => {
  const bench = await Bench.forTest()
  await expect(async () => bench.ctx.plugin(leanLoop)).rejects.toThrow('Mount dsh-lean-loop/policy instead')
})

it("with enabled: false, the replacement sends the official loop's exact requests", async () => {
  expect(baseline).toBe(AgentLoop)
  const sent = []
  for (const arm of [
    [baseline, { agents: [] }],
    [replacement, { convergence: { enabled: false } }],
  ]) {
    const { bench, chat } = await chatOn(...arm)
    await chat.play(write('a.ts', sourceFile('a', 200), { justification: 'Why not.' }), ...stuck, ...stuck, ...stuck)
    sent.push(JSON.stringify(chat.requests).replaceAll(bench.cwd, ''))
  }
  expect(sent[1]).toBe(sent[0])
})

it('/lean reports from the log, and switches refusals for its own session alone', async () => {
  const bench = await Bench.forTest()
  await bench.ctx.plugin(policy)
  const [chat, other] = [await bench.chat(), await bench.chat()]
  const refusals = async (each) => (await each.play(...stuck)).filter(refusalOf).length
  await chat.command('/lean OFF')
  expect([await refusals(chat), await refusals(other)]).toEqual([0, 1])
  await chat.command('/lean on')
  expect(await refusals(chat)).toBe(1)
  expect((await chat.command('/lean')).text).toMatch(/ 1 call refused\.\n- Step 7, read: .+ — Refused, because/)
  expect(await chat.command('/lean maybe')).toMatchObject({ kind: 'error', text: expect.stringContaining('/lean off') })
})
