import {
  BUNDLE,
  babble,
  bash,
  cutAfter,
  getHost,
  inOrder,
  RELEASES,
  read,
  Scratch,
  sourceFile,
  tarball,
  use,
  write,
} from '@dsh-lean-loop/testkit/real'
import { describe, expect, test } from 'vitest'
import { COMPLETED, DEAD_END, host, verdicts } from './support.ts'

const OLDEST = RELEASES.at(-1)

const files = { 'cart.js': sourceFile('cart', 200), '订单.js': sourceFile('订单', 60) }
const thrice = () => inOrder(DEAD_END, DEAD_END, DEAD_END)

const SOURCES = [
  'context-offload',
  'loop-advice',
  'loop-no-progress',
  'loop-reply-guard',
  'loop-step-reminder',
  'loop-tool-requirement',
  'loop-write-recovery',
]

describe.skipIf(host.version === OLDEST)(`a session in which every plugin acted on DSH ${OLDEST}`, () => {
  test('goes on after an upgrade, with its switch, its report and recall', async () => {
    await using scratch = await Scratch.create({ host: await getHost(OLDEST), files })
    const old = await writeSession(scratch)

    scratch.host = host
    const agent = await (await scratch.start()).resumeAgent(old.sessionId)
    await expectSameView(agent, old)
    expect(verdicts((await agent.ask('Again.', thrice())).calls)).toEqual(['ran', 'ran', 'ran'])
    expect(refusalsAndRecoveries(await agent.command('/lean'))).toEqual(refusalsAndRecoveries(old.report))
    await expectRecallAndOffload(agent, old)
  })

  test('goes on after an upgrade without the plugins, and recall works once they are back', async () => {
    await using scratch = await Scratch.create({ host: await getHost(OLDEST), files })
    const old = await writeSession(scratch)

    await scratch.plugin('remove', BUNDLE)
    scratch.host = host
    const stock = await scratch.start()
    const request = await expectSameView(await stock.resumeAgent(old.sessionId), old)
    expect(request.tools).not.toContain('recall_context')
    await stock.stop()

    await scratch.plugin('add', '--prefer-offline', tarball(BUNDLE))
    await expectRecallAndOffload(await (await scratch.start()).resumeAgent(old.sessionId), old)
  })
})

async function writeSession(scratch: Scratch) {
  await using dsh = await scratch.start()
  const agent = await dsh.createAgent()
  const retry = ({ calls }) => use('retry_failed_write', { call_id: calls.at(-1).id })

  await agent.command('/require todo_write plan first')
  const work = await agent.ask(
    '整理购物车。',
    inOrder(
      ...[bash('touch early'), use('todo_write', { todos: [{ content: 'Tidy up', status: 'pending' }] })],
      ...[write('订单.js', 'short\n'), read('订单.js')],
      ...[read('cart.js'), write('cart.js', sourceFile('cart', 201))],
      ...[write('new.js', sourceFile('fresh', 200), { justification: 'It is needed.' }), retry],
      bash(`python3 -c "${'print(1);'.repeat(100)}"`),
      { reasoning: babble(3000), cut: true },
      { calls: [cutAfter(200, write('cut.js', sourceFile('cut', 9)))], cut: true },
      use('offload_context', { keep_last: 1 }),
    ),
  )
  const folded = await agent.ask('Count.', inOrder(bash('seq 5000')))
  expect(folded.calls[0].result).toMatch(/^\[folded/)
  const stuck = await agent.ask('Find it.', inOrder(...Array(10).fill(DEAD_END)))
  await agent.command('/lean off')
  const { requests } = await agent.ask('Leave it.')

  expect(new Set(verdicts([...work.calls, ...stuck.calls]))).toEqual(
    new Set(['ran', 'TOOL_REQUIRED', 'CONTENT_LOSS', 'NO_PROGRESS']),
  )
  expect(stuck.ends[0].error.message).toMatch(/^NO_PROGRESS/)
  expect(await scratch.read('new.js')).toBe(sourceFile('fresh', 200))
  expect(await agent.evaluate(pluginsInLog)).toEqual(expect.arrayContaining(SOURCES))
  const offloaded = work.calls.filter(({ id }) => requests[0].text.includes(`, id ${id}\n`))
  expect(offloaded.length).toBeGreaterThan(5)

  return { sessionId: agent.sessionId, request: requests[0], offloaded, report: await agent.command('/lean') }
}

async function expectSameView(agent, old) {
  const { ends, requests } = await agent.ask('Go on.')
  expect(ends).toEqual(COMPLETED)
  // 0.2 sends the arguments of a cut call as an empty object.
  expect(requests[0].calls).toMatchObject(
    old.request.calls.map((call) => (call.args.raw ? { ...call, args: {} } : call)),
  )
  for (const { role, text } of old.request.messages) if (role === 'user') expect(requests[0].text).toContain(text)
  return requests[0]
}

async function expectRecallAndOffload(agent, { offloaded }) {
  const recalls = offloaded.map(({ id }) => use('recall_context', { call_id: id }))
  const { calls, requests, ends } = await agent.ask(
    'Look back.',
    inOrder(recalls, use('offload_context', { keep_last: 0 })),
  )
  for (const [n, { name, args, result }] of offloaded.entries()) {
    expect(calls[n].result).toBe(`${name} arguments:\n${JSON.stringify(args)}\nresult:\n${result}`)
  }
  expect(requests.at(-1).calls.map(({ name }) => name)).toEqual(['todo_write', 'offload_context'])
  expect(ends).toEqual(COMPLETED)
}

const refusalsAndRecoveries = ({ text }) => text.match(/\d+ (?:calls refused|recover)/g).join()

const pluginsInLog = (_ctx, { session }) => session.events.flatMap(({ data }) => data.source?.plugin ?? [])
