import { globSync } from 'node:fs'
import { BUNDLE, inOrder, OFFLOAD, read, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import { expect, test, vi } from 'vitest'
import { COMPLETED, convergence, DEAD_END, thrice, verdicts } from './support.ts'

test('the replacement is the one active loop, built on the host’s own packages', async () => {
  await using scratch = await Scratch.create()
  const dsh = await scratch.start()

  const loops = await dsh.evaluate((ctx) =>
    [...ctx.get('loader').entries()]
      .filter((entry) => entry.fiber && /agent-loop$|replacement$/.test(entry.options.name))
      .map((entry) => entry.options.name),
  )
  expect(loops).toEqual(['dsh-lean-loop/replacement'])
  expect(globSync('node_modules/**/@deepseek-ai/*', { cwd: scratch.profileFolder })).toEqual([])

  const { calls, ends } = await (await dsh.createAgent()).ask('Find it.', thrice())
  expect(verdicts(calls)).toEqual(['ran', 'ran', 'NO_PROGRESS'])
  expect(ends).toEqual(COMPLETED)
  expect(dsh.output).toBe('')
})

test('the host’s own one-shot runner works on the replacement', async () => {
  await using scratch = await Scratch.create()
  await scratch.write({ 'untitled.yml': '- { id: session-title-llm, disabled: true }' })
  scratch.model.script = inOrder(DEAD_END, DEAD_END, DEAD_END, 'It is not there.')

  const { stdout, exitCode } = await scratch.spawn(['--patch', 'untitled.yml', 'Find it.'])
  expect({ stdout, exitCode }).toEqual({ stdout: 'It is not there.', exitCode: 0 })
  expect(verdicts(scratch.model.calls).at(-1)).toBe('NO_PROGRESS')
})

test('what the user set on agent-loop holds, with its agents and its !!js values', async () => {
  await using scratch = await Scratch.create()
  const official = `
- id: agent-loop
  config:
    maxParallelToolCalls: !!js Number(process.env.WIDTH)
    agents:
      - { id: helper, provider: deepseek-official, model: deepseek-chat, cwd: !!js process.cwd() }
`
  const settings = async (patch: string) => {
    await using dsh = await scratch.start({ patch, env: { WIDTH: '3' } })
    await vi.waitUntil(() => dsh.evaluate((ctx) => ctx.get('agents').list().length), { timeout: 60_000 })
    return await dsh.evaluate((ctx) => {
      const width = ctx.get('agentLoop').config.maxParallelToolCalls
      const helpers = ctx
        .get('agents')
        .list()
        .filter(({ session }) => session.id.startsWith('helper'))
      return { width: width.get?.() ?? width, folders: helpers.map(({ session }) => session.header.cwd) }
    })
  }

  expect(await settings(official)).toEqual({ width: 3, folders: [scratch.workspace] })
  const overridden = `${official}- { id: 'dsh-lean-loop:loop', config: { maxParallelToolCalls: 5 } }`
  expect(await settings(overridden)).toEqual({ width: 5, folders: [scratch.workspace] })
})

test.each([
  ['an unknown key', convergence({ softStepBudgett: 4 }), 'softStepBudgett'],
  ['a bad value', convergence({ runtimePolicy: { noProgressLimit: 'two' } }), 'noProgressLimit'],
])('%s is named, and DSH runs as with the official loop', async (_, patch, key) => {
  await using scratch = await Scratch.create()
  const dsh = await scratch.start({ patch })

  const { calls, ends } = await (await dsh.createAgent()).ask('Find it.', thrice())
  expect(dsh.output).toContain(key)
  expect(verdicts(calls)).toEqual(['ran', 'ran', 'ran'])
  expect(ends).toEqual(COMPLETED)
})

test('a bad offload config is named, and DSH still has its loop', async () => {
  await using scratch = await Scratch.create()
  const dsh = await scratch.start({ patch: [{ id: 'dsh-lean-loop:offload', config: { retainUnit: 2 } }] })

  const { ends, requests } = await (await dsh.createAgent()).ask('Hello.')
  expect(dsh.output).toContain('retainUnit')
  expect(requests[0].tools).not.toContain('offload_context')
  expect(ends).toEqual(COMPLETED)
})

test('with the policy disabled, the requests are the stock host’s own', async () => {
  await using scratch = await Scratch.create({ files: { 'a.js': sourceFile('a', 20) } })
  const requestsWith = async (patch: object[]) => {
    await using dsh = await scratch.start({ patch })
    const agent = await dsh.createAgent()
    const { requests, calls } = await agent.ask('Look.', inOrder(...Array(10).fill(read('a.js'))))
    return requests.map(({ body: { system, messages, tools, model, tool_choice } }) =>
      // The model numbers its calls across both runs.
      calls.reduce(
        (json, { id }, index) => json.replaceAll(`"${id}"`, `"#${index}"`),
        JSON.stringify({ system, messages, tools, model, tool_choice }),
      ),
    )
  }

  const others = ['offload', 'replies'].map((part) => ({ id: `dsh-lean-loop:${part}`, disabled: true }))
  const ours = await requestsWith([...convergence({ enabled: false }), ...others])
  await scratch.plugin('remove', BUNDLE)
  expect(ours).toHaveLength(11)
  expect(ours).toEqual(await requestsWith([]))
})

test('with both packages installed, offload acts once', async () => {
  await using scratch = await Scratch.create({ install: [BUNDLE, OFFLOAD], files: { 'a.js': sourceFile('a', 200) } })
  const dsh = await scratch.start()
  const agent = await dsh.createAgent()

  const { requests } = await agent.ask('Look.', inOrder(read('a.js'), use('offload_context', { paths: ['a.js'] })))
  expect(requests[2].tools.filter((tool) => tool === 'offload_context')).toHaveLength(1)
  expect(requests[2].text.match(/\[tool context offloaded — \d/g)).toHaveLength(1)
  expect((await agent.command('/lean')).text?.match(/The rules are on/g)).toHaveLength(1)
  expect(dsh.output).toBe('')
})
