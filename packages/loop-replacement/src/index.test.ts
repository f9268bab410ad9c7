import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { section } from '@dsh-lean-loop/core'
import { Bench } from '@dsh-lean-loop/testkit'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { replaceLoop } from './index.ts'

/** Mounts the replacement as the loader would, beside a disabled official row with the config `official`. */
async function start(config, official = {}, apply = vi.fn()) {
  const bench = await Bench.forTest({ loop: false, packages: [] })
  const stderr = vi
    .spyOn(console, 'error')
    .mockReset()
    .mockImplementation(() => {})
  bench.ctx.on('internal/plugin', (fiber) => {
    fiber.entry = { parent: { tree: { store: { 'agent-loop': { options: { config: official } } } } } }
  })
  const Config = section({ budget: z.int().default(8) })
  const row = await bench.ctx.plugin(
    replaceLoop({ name: 'policy', inject: [], Config, apply: (_ctx, own) => void apply(own) }),
    config,
  )
  const chat = await bench.chat()
  await chat.play('Hello.')
  expect(chat.ends).toEqual([{ kind: 'completed' }])
  const limit = bench.ctx.agentLoop.config.maxParallelToolCalls
  return {
    bench,
    row,
    chat,
    policy: apply.mock.calls.flat(),
    limit: limit.get?.() ?? limit,
    stderr: stderr.mock.calls.join(),
  }
}

it('is the official loop, with the policy beside it', async () => {
  const { bench, ...rest } = await start(undefined)
  expect(bench.ctx.agentLoop).toBeInstanceOf(AgentLoop)
  expect(rest).toMatchObject({ policy: [{ budget: 8 }], limit: 10, stderr: '' })
})

it("keeps the official row's settings, unless its own row sets the key", async () => {
  const official = { maxParallelToolCalls: 3 }
  expect(await start({ convergence: { budget: 2 } }, official)).toMatchObject({ policy: [{ budget: 2 }], limit: 3 })
  expect(await start({ maxParallelToolCalls: 5 }, official)).toMatchObject({ limit: 5 })
})

it.each([
  [{ convergence: { budgt: 2 } }, /budgt/],
  [{ convergence: { budget: 'two' } }, /convergence\.budget/],
  [{ convergance: {} }, /convergance/],
  [{ maxParallelToolCalls: 0 }, /maxParallelToolCalls/],
  ['yes', /expected object/],
])('names the mistake in %j, and runs as the official loop', async (config, named) => {
  expect(await start(config, { maxParallelToolCalls: 3 })).toMatchObject({
    policy: [],
    limit: 3,
    stderr: expect.stringMatching(named),
  })
})

it('names a policy that fails to load, and runs without it', async () => {
  const fail = vi.fn(() => {
    throw new Error('a planted fault')
  })
  expect((await start({}, {}, fail)).stderr).toContain('a planted fault')
})

it('takes new policy settings in their order, and keeps its agents', async () => {
  const apply = vi.fn()
  const { bench, row, chat } = await start({}, {}, apply)
  for (const budget of [2, 2, 'bad', 3]) row.update({ convergence: { budget } })
  await vi.waitUntil(() => apply.mock.calls.length === 3, { timeout: 30_000 })
  expect(apply.mock.calls.flat()).toEqual([{ budget: 8 }, { budget: 2 }, { budget: 3 }])
  expect(bench.ctx.agents.list()).toEqual([chat.agent])
})

it('restarts for a setting that a running loop cannot take', async () => {
  const { bench, row } = await start({})
  row.update({ agents: [{ id: 'helper', provider: 'scripted', model: 'deepseek-flash' }] })
  await row.await()
  expect(bench.ctx.agentLoop.config.agents).toMatchObject([{ id: 'helper' }])
})
