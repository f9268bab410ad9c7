import { inOrder, OFFLOAD, read, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'

const NAMES = Array.from({ length: 12 }, (_, index) => `part${index}_`)
const files = Object.fromEntries(NAMES.map((name) => [`${name}.js`, sourceFile(name, 120)]))
const readAll = () => inOrder(...NAMES.map((name) => read(`${name}.js`)))
const EAGER = { missPriceRatio: 1, retainUnits: 2, flushEverySteps: 4 }

test('offloaded output stays out of view after a restart, and recall brings it back exactly', async () => {
  await using scratch = await Scratch.create({ files })
  const first = await scratch.start({ patch: [{ id: 'dsh-lean-loop:offload', config: EAGER }] })
  const agent = await first.createAgent()
  const { calls } = await agent.ask('Read them all.', readAll())
  await first.stop()

  const resumed = await (await scratch.start()).resumeAgent(agent.sessionId)
  const later = await resumed.ask('What was in the first?', inOrder(use('recall_context', { call_id: calls[0].id })))
  expect(later.requests[0].text).toContain('[tool context offloaded')
  expect(later.requests[0].text).not.toContain('part0_60(')
  expect(later.calls[0].result).toContain(calls[0].result)
})

test('context-offload alone offloads, brings /lean, and adds nothing of the policy', async () => {
  await using scratch = await Scratch.create({ install: [OFFLOAD], files })
  const agent = await scratch.agent({ patch: [{ id: 'context-offload', config: EAGER }] })

  const { requests } = await agent.ask('Read them all.', readAll())
  expect(requests.at(-1)?.text).not.toContain('part0_60(')
  expect(requests[0].tools).not.toContain('retry_failed_write')
  expect(await agent.command('/lean')).toMatchObject({ kind: 'success', text: expect.stringMatching(/\d offload/) })
})

test("a gateway's model is priced from the host's own catalog, and by how long its cache is kept", async () => {
  await using scratch = await Scratch.create({ files })
  const route = (id: string, more = {}) => ({
    api: 'anthropic-messages',
    baseURL: scratch.model.url,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    models: [{ id }],
    ...more,
  })
  const billOn = async (gateway: ReturnType<typeof route>) => {
    const patch = [
      { id: 'llm-pi-ai', config: { providers: { gateway } } },
      { id: 'agent-default-model', config: { provider: 'gateway', model: gateway.models[0].id } },
    ]
    const dsh = await scratch.start({ patch })
    const agent = await dsh.createAgent()
    await agent.ask('Look.', inOrder(read('part0_.js'), read('part1_.js'), read('part0_.js')))
    const { text } = await agent.command('/lean')
    await dsh.stop()
    expect(text).toContain('1 result folded')
    return Number(/ of \$([\d.]+)/.exec(text)?.[1])
  }

  const short = await billOn(route('claude-haiku-4-5'))
  expect(short).toBeGreaterThan(0)
  expect(await billOn(route('claude-haiku-4-5', { cacheRetention: 'long' }))).toBeGreaterThan(1.2 * short)
  expect(await billOn(route('unlisted'))).toBeNaN()
})
