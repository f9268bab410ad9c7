import {
  BUNDLE,
  babble,
  cutAfter,
  getHost,
  inOrder,
  RELEASES,
  Scratch,
  sourceFile,
  use,
  write,
} from '@dsh-lean-loop/testkit/real'
import { describe, expect, test } from 'vitest'
import { COMPLETED, filesUnder, host } from './support.ts'

const PAGE = sourceFile('page', 200)
const RUNAWAY = { reasoning: babble(1_000_000), cut: true }
const THOUGHT = { reasoning: 'The file is next.' }
const LEAK = { text: '<｜DSML｜invoke name="write">\n<｜DSML｜parameter name="file_path">leak.txt</｜DSML｜parameter>' }
const BROKEN = { calls: [{ name: 'write', args: '{"file_path":"broken.txt","content":"say "hi""}' }] }
const CUT = { ...THOUGHT, calls: [write('first.txt', 'first\n'), cutAfter(9000, write('page.ts', PAGE))], cut: true }
const savePart = ({ calls }) => use('retry_failed_write', { call_id: calls.at(-1).id, file_path: 'part.ts' })

/** Every fault, with a good reply after each two. */
const faults = () => inOrder(RUNAWAY, THOUGHT, write('a.txt', 'a'), LEAK, CUT, savePart, BROKEN, write('b.txt', 'b'))

/** Puts the agent on a pi-ai route, whose adapter repairs JSON. */
const gateway = (api: string, baseURL: string) => [
  {
    id: 'llm-pi-ai',
    config: { providers: { gateway: { api, baseURL, apiKeyEnv: 'DEEPSEEK_API_KEY', models: [{ id: 'model' }] } } },
  },
  { id: 'agent-default-model', config: { provider: 'gateway', model: 'model' } },
]

test.each(['deepseek', 'openai-completions', 'anthropic-messages'])(
  'a task survives every fault on %s',
  async (api) => {
    await using scratch = await Scratch.create()
    const agent = await scratch.agent({ patch: api === 'deepseek' ? [] : gateway(api, scratch.model.url) })

    const { ends, requests, calls } = await agent.ask('Write the page.', faults())
    expect(ends).toEqual(COMPLETED)
    expect(requests[0].body.model === 'model').toBe(api !== 'deepseek')
    const files = Object.keys(filesUnder(scratch.workspace)).map((file) => file.slice(scratch.workspace.length + 1))
    expect(files.sort()).toEqual(['a.txt', 'b.txt', 'first.txt', 'part.ts'])
    const part = await scratch.read('part.ts')
    expect([part.length > 8000, PAGE.startsWith(part), part.at(-1)]).toEqual([true, true, '\n'])
    expect(calls.flatMap(({ result }) => /^Error: ([A-Z_]+):/.exec(result)?.[1] ?? [])).toEqual([
      'OUTPUT_LIMIT',
      'INVALID_JSON',
    ])
    // The connection was closed: the model did not get to send the whole runaway.
    expect(requests[0].usage.output).toBeLessThan(RUNAWAY.reasoning.length / 4)
    expect(JSON.stringify(requests.at(-1).body)).not.toMatch(/Writing now|leak\.txt/)
    const unreadable = requests.at(-1).calls.filter(({ result }) => result.startsWith('Error: '))
    expect(unreadable.map(({ args }) => args)).toEqual([{ cut_off: 'page.ts' }, { not_json: 'broken.txt' }])
    expect((await agent.command('/lean')).text).toContain('6 recoveries')

    const mended = { calls: [{ name: 'write', args: '{"file_path":"mended.txt","content":"one\ntwo"}' }] }
    const [call] = (await agent.ask('One more.', inOrder(mended))).calls
    if (api === 'deepseek') expect(call.result).toContain('INVALID_JSON')
    else expect(await scratch.read('mended.txt')).toBe('one\ntwo')
  },
)

test("the host's own retries go on between faulty replies", async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()
  const script = inOrder(THOUGHT, { status: 500, message: 'Busy.' }, { calls: [] }, THOUGHT, write('a.txt', 'a'))
  expect((await agent.ask('Write it.', script)).ends).toEqual(COMPLETED)
  expect(await scratch.read('a.txt')).toBe('a')
})

describe('a session with every fault, and a turn that they stopped', () => {
  test.each([...new Set([host.version, RELEASES.at(-1)])])(
    'from DSH %s reopens without the plugin',
    async (release) => {
      await using scratch = await Scratch.create({ host: release === host.version ? host : await getHost(release) })
      const dsh = await scratch.start()
      const agent = await dsh.createAgent()
      await agent.ask('Write the page.', faults())
      const stopped = await agent.ask('Again.', inOrder(RUNAWAY, CUT, RUNAWAY))
      expect(stopped.ends[0].error.message).toMatch(/^FAULTY_REPLY/)
      const [before] = (await agent.ask('Leave it.')).requests
      const report = await agent.command('/lean')
      await dsh.stop()

      scratch.host = host
      const restarted = await scratch.start()
      const again = await (await restarted.resumeAgent(agent.sessionId)).command('/lean')
      expect(again.text.match(/^- Step.*/gm)).toEqual(report.text.match(/^- Step.*/gm))
      await restarted.stop()

      await scratch.plugin('remove', BUNDLE)
      const { ends, requests } = await (await (await scratch.start()).resumeAgent(agent.sessionId)).ask('Go on.')
      expect(ends).toEqual(COMPLETED)
      expect(requests[0].calls.map(({ result }) => result)).toEqual(before.calls.map(({ result }) => result))
      for (const { role, text } of before.messages) if (role === 'user') expect(requests[0].text).toContain(text)
    },
  )
})
