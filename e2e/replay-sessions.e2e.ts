import { globSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { bash, getHost, inOrder, RELEASES, read, runCode, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { CODE_MODE, DEAD_END, filesUnder, isNewest, run } from './support.ts'

const NAMES = Array.from({ length: 14 }, (_, index) => `part${index}_`)
const files = Object.fromEntries(NAMES.map((name) => [`${name}.js`, sourceFile(name, 120)]))
const READS = NAMES.map((name) => read(`${name}.js`))
const EAGER = [{ id: 'dsh-lean-loop:offload', config: { missPriceRatio: 1, retainUnits: 2, flushEverySteps: 4 } }]

const logsOf = (scratch: Scratch) => globSync(path.join(scratch.home, 'sessions/**/*.zstd'))

/** Replays the sessions in the scratch home, which the command finds by itself. */
async function replay(scratch: Scratch, ...args: string[]) {
  const { stdout, all, exitCode } = await run(scratch, ['replay', '--json', ...args])
  expect(exitCode, all).toBe(0)
  return JSON.parse(stdout)
}

/** The size of each request with no offload, in thousands of characters, as the page draws it. */
async function contextSizes(scratch: Scratch): Promise<number[]> {
  await replay(scratch, '--html', 'page.html')
  const [, chart] = /data-chart="([^"]*)"/.exec(await scratch.read('page.html'))
  return JSON.parse(chart.replaceAll('&quot;', '"')).lines[0].values
}

test("a stock host's session shows what would be refused, and is left as it was", async () => {
  await using scratch = await Scratch.create({ install: [], files })
  const agent = await scratch.agent()
  const first = await agent.ask('Find it.', inOrder(READS[0], ...Array(4).fill(DEAD_END)))
  const second = await agent.ask('Once more.', inOrder(DEAD_END))
  const before = filesUnder(path.join(scratch.home, 'sessions'))

  const { sessions, totals, skipped } = await replay(scratch)
  expect(skipped).toEqual([])
  expect(totals).toMatchObject({ steps: first.requests.length + second.requests.length, calls: 6, wastedCalls: 2 })
  expect(sessions).toMatchObject([
    { id: agent.sessionId, refusals: [4, 5].map((step) => ({ step, code: 'NO_PROGRESS', recorded: false })) },
  ])
  expect(filesUnder(path.join(scratch.home, 'sessions'))).toEqual(before)
})

test('the context is the size that the host sent, before and after a compaction', async () => {
  await using scratch = await Scratch.create({ install: [], files })
  const agent = await scratch.agent()
  const first = await agent.ask('Read them all.', inOrder(...READS))
  await agent.command('/compact')
  const second = await agent.ask('Go on.', inOrder(READS[0]))

  const sent = [...first.requests, ...second.requests].map(
    ({ text, body }) => text.length + JSON.stringify(body.tools).length,
  )
  const replayed = await contextSizes(scratch)
  expect(replayed).toHaveLength(sent.length)
  for (const [step, chars] of sent.entries()) expect((replayed[step] * 1000) / chars).toBeCloseTo(1, 1)
  expect(sent.at(-1)).toBeLessThan(sent.at(-3) / 2)
})

test('in a session that had the plugins, offloads are undone and refusals are known', async () => {
  await using scratch = await Scratch.create({ files })
  const agent = await scratch.agent({ patch: EAGER })
  const { requests } = await agent.ask('Read them all.', inOrder(...READS, ...Array(3).fill(DEAD_END)))
  expect(requests.at(-1).text).toContain('[tool context offloaded')

  const sizes = await contextSizes(scratch)
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b))
  expect(sizes.at(-1) * 1000).toBeGreaterThan(Object.values(files).join('').length)
  expect((await replay(scratch)).sessions[0].refusals).toMatchObject([{ step: 17, recorded: true }])
})

test("a forked subagent counts its own steps, and not its parent's again", async () => {
  await using scratch = await Scratch.create({ install: [], files })
  const agent = await scratch.agent()
  await agent.ask('Find it.', inOrder(...Array(3).fill(DEAD_END)))
  const parent = inOrder(use('subagent_fork', { description: 'List', prompt: 'List them.', run_in_background: false }))
  const child = inOrder(bash('ls'))
  await agent.ask('Hand this on.', (request) => (request.text.includes('Hand this on.') ? parent : child)(request))

  const { totals, sessions } = await replay(scratch)
  expect(totals).toMatchObject({ sessions: 2, steps: scratch.model.requests.length })
  expect(sessions.find(({ id }) => id !== agent.sessionId)).toMatchObject({ steps: 2, refusals: [] })
})

test('in code mode a repeated program is refused, unless its calls wait', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const agent = await scratch.agent({ env: CODE_MODE })
  const thrice = (command: string) => Array(3).fill(runCode(`return tools.bash(${JSON.stringify(bash(command).args)})`))
  await agent.ask('Find it.', inOrder(...thrice('cat no-such-file'), ...thrice('sleep 1; cat no-such-file')))

  expect((await replay(scratch)).sessions[0].refusals).toMatchObject([{ step: 3, tool: 'run_code' }])
})

test('a plain log is read, and a torn or foreign file is named and skipped', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const agent = await scratch.agent()
  await agent.ask('Find it.', inOrder(DEAD_END))
  const log = readFileSync(logsOf(scratch)[0])
  await scratch.write({ 'logs/plain.jsonl': zstdDecompressSync(log).toString(), 'logs/foreign.json': '[]' })
  writeFileSync(path.join(scratch.workspace, 'logs/torn.jsonl.zstd'), log.subarray(0, -10))

  const { sessions, skipped } = await replay(scratch, 'logs')
  expect(sessions).toMatchObject([{ id: agent.sessionId, steps: 2 }])
  expect(skipped).toEqual([
    { file: path.join('logs', 'foreign.json'), reason: expect.stringContaining('not a trajectory') },
    { file: path.join('logs', 'torn.jsonl.zstd'), reason: expect.stringContaining('torn') },
  ])
})

test.runIf(isNewest)('a session that an upgrade has migrated counts once, with all its steps', async () => {
  await using scratch = await Scratch.create({ host: await getHost(RELEASES.at(-1)), install: [] })
  const old = await scratch.start()
  const agent = await old.createAgent()
  await agent.ask('Find it.', inOrder(DEAD_END))
  await old.stop()
  scratch.host = await getHost(RELEASES[0])
  await (await (await scratch.start()).resumeAgent(agent.sessionId)).ask('Again.', inOrder(DEAD_END))

  expect(logsOf(scratch)).toHaveLength(2)
  expect((await replay(scratch)).totals).toMatchObject({ sessions: 1, steps: 4 })
})

test.runIf(isNewest).each([
  [[], /no sessions in .*: set DSH_HOME/],
  [['.'], /found no session or trajectory/],
  [['typo'], /cannot read typo/],
  [['--html', 'run.json'], /ends in \.html/],
  [['--html', 'nowhere/page.html'], /cannot write nowhere/],
])('replay %j fails with its cause', async (args, cause) => {
  await using scratch = await Scratch.create({ install: [] })
  expect(await run(scratch, ['replay', ...args])).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(cause) })
})
