import { globSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { gzipSync, zstdDecompressSync } from 'node:zlib'
import {
  babble,
  bash,
  cutAfter,
  getHost,
  inOrder,
  RELEASES,
  read,
  runCode,
  Scratch,
  sourceFile,
  use,
  write,
} from '@dsh-lean-loop/testkit/real'
import { expect, test, vi } from 'vitest'
import { CODE_MODE, DEAD_END, filesUnder, isNewest, run } from './support.ts'

const NAMES = Array.from({ length: 14 }, (_, index) => `part${index}_`)
const files = Object.fromEntries(NAMES.map((name) => [`${name}.js`, sourceFile(name, 120)]))
const READS = NAMES.map((name) => read(`${name}.js`))

const logsOf = (scratch: Scratch) => globSync(path.join(scratch.home, 'sessions/**/*.zstd'))

/** Replays the sessions in the scratch home, which the command finds by itself. */
async function replay(scratch: Scratch, ...args: string[]) {
  const { stdout, all, exitCode } = await run(scratch, ['replay', '--json', ...args])
  expect(exitCode, all).toBe(0)
  return JSON.parse(stdout)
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

test('the stock bill is what the provider counted, before and after a compaction', async () => {
  await using scratch = await Scratch.create({ install: [], files })
  const agent = await scratch.agent()
  const first = await agent.ask('Read them all.', inOrder(...READS))
  await agent.command('/compact')
  const second = await agent.ask('Go on.', inOrder(READS[0]))
  const usages = [...first.requests, ...second.requests].map(({ usage }) => usage)

  const { prices, sessions } = await replay(scratch)
  const { billWithout, output, context } = sessions[0].report.savings
  const dollars = (kind: string) => usages.reduce((sum, used) => sum + used[kind] * prices[0][kind], 0) / 1e6
  expect(billWithout - output).toBeCloseTo(dollars('hit') + dollars('miss'), 8)
  expect(output).toBeCloseTo(dollars('output'), 4)
  expect(context.map(({ tokensWithout }) => tokensWithout)).toEqual(usages.map((used) => used.hit + used.miss))
  expect(context.at(-1).tokens).toBeLessThan(context.at(-3).tokens / 2)
})

test("a session on Claude is billed by the list of the user's own DSH", async () => {
  await using scratch = await Scratch.create({ install: [] })
  const route = { provider: 'anthropic', model: 'claude-haiku-4-5' }
  const patch = [
    {
      id: 'llm-pi-ai',
      config: { providers: { anthropic: { baseURL: scratch.model.url, apiKeyEnv: 'DEEPSEEK_API_KEY' } } },
    },
    { id: 'agent-default-model', config: route },
  ]
  await (await scratch.agent({ patch })).ask('Find it.', inOrder(DEAD_END))

  expect(await replay(scratch)).toMatchObject({
    prices: [{ route: 'anthropic/claude-haiku-4-5', miss: 1.25, output: 5, known: true, missesWhole: true }],
    replayed: { dollars: { sessions: 1 } },
  })
})

test('replay foretells within two points what /lean then says, and afterwards says the same', async () => {
  const parts = Array.from({ length: 60 }, (_, index) => `module${index}_`)
  const workspace = Object.fromEntries(parts.map((name) => [`${name}.js`, sourceFile(name, 150)]))
  const steps = parts.flatMap((name, index) => [
    read(`${name}.js`),
    ...(index % 6 === 5 ? [bash(`cat ${parts[index - 1]}.js`), bash(`seq -f 'built target %g of ${name}' 600`)] : []),
  ])
  async function session(install?: string[]) {
    await using scratch = await Scratch.create({ install, files: workspace })
    const agent = await scratch.agent()
    await agent.ask('Study the modules.', inOrder(...steps))
    const lean = install ? undefined : (await agent.command('/lean')).text
    return { lean, ...(await replay(scratch)) }
  }
  const [stock, bundled] = [await session([]), await session()]

  const said = Number(/Saved about ([\d.]+)% of the whole bill/.exec(bundled.lean)[1])
  const saved = ({ wholeBill }) => 100 * (1 - wholeBill)
  expect(said).toBeGreaterThan(10)
  expect(saved(bundled.recorded)).toBeCloseTo(said, 0)
  expect(Math.abs(saved(stock.replayed) - said)).toBeLessThan(2)
  expect(Object.keys(bundled.recorded.interventions)).toEqual(expect.arrayContaining(['folded', 'offloaded']))
  // Both against the truth: what the provider billed for the same work, without and with the bundle.
  const truth = saved({ wholeBill: bundled.recorded.dollars.bill / stock.replayed.dollars.billWithout })
  expect(Math.abs(saved(stock.replayed) - truth)).toBeLessThan(2)
})

test('a session that had the plugins says what was refused at the time, and can be replayed at other prices', async () => {
  await using scratch = await Scratch.create({ files })
  const patch = [{ id: 'dsh-lean-loop:offload', config: { missPriceRatio: 1, retainUnits: 2, flushEverySteps: 4 } }]
  const agent = await scratch.agent({ patch })
  const { requests } = await agent.ask('Read them all.', inOrder(...READS, ...Array(3).fill(DEAD_END)))
  expect(requests.at(-1).text).toContain('[tool context offloaded')

  expect((await run(scratch, ['replay'])).stdout).toMatch(/^What happened in .*\n {2}step 17, read: no-such-file\n/)
  expect((await replay(scratch)).sessions).toMatchObject([{ recorded: true, refusals: [{ step: 17, recorded: true }] }])

  const [{ report }] = (await replay(scratch, '--prices', 'claude')).sessions
  const undone = report.savings.context.map(({ tokensWithout }) => tokensWithout)
  expect(undone).toEqual(undone.toSorted((a, b) => a - b))
  expect(undone.at(-1) * 4).toBeGreaterThan(Object.values(files).join('').length)
})

test("a stock host's faulty replies count as the recoveries that they would have had", async () => {
  await using scratch = await Scratch.create({ install: [] })
  const agent = await scratch.agent()
  const faults = {
    'kept repeating itself': { reasoning: babble(20_000), cut: true },
    'output limit': { calls: [cutAfter(500, write('a.js', sourceFile('a', 50)))], cut: true },
    'not valid JSON': { calls: [{ name: 'write', args: '{"file_path":"a.txt","content":"say "hi""}' }] },
    'only reasoning': { reasoning: 'The file is next.' },
  }
  for (const fault of Object.values(faults)) await agent.ask('Write it.', inOrder(fault))

  const { sessions, replayed } = await replay(scratch)
  const recoveries = sessions[0].report.interventions.filter(({ kind }) => kind === 'recovered')
  expect(recoveries.map(({ what }) => what.en)).toEqual(Object.keys(faults).map((key) => expect.stringContaining(key)))
  expect(replayed.interventions.recovered).toBe(4)
})

test("the web UI's export is read, and counts once beside the session itself", async () => {
  await using scratch = await Scratch.create({ profile: 'web', install: [] })
  const dsh = await scratch.start()
  const agent = await dsh.createAgent({ preset: 'standard' })
  await agent.ask('Find it.', inOrder(...Array(3).fill(DEAD_END)))
  const [url] = await vi.waitUntil(() => dsh.output.match(/http:\/\/127\.0\.0\.1\S+/), { timeout: 60_000 })
  const [cookie = ''] = (await fetch(url, { redirect: 'manual' })).headers.getSetCookie()
  const download = new URL(`/api/session.export?sessionId=${agent.sessionId}&includeDescendants=true`, url)
  const zip = await fetch(download, { headers: { cookie: cookie.split(';')[0] } })
  writeFileSync(path.join(scratch.workspace, 'export.zip'), await zip.bytes())

  const { sessions } = await replay(scratch, 'export.zip')
  expect(sessions).toMatchObject([{ id: agent.sessionId, steps: 4, refusals: [{ step: 3 }] }])
  expect(await replay(scratch, 'export.zip', path.join(scratch.home, 'sessions'))).toMatchObject({
    totals: { sessions: 1 },
    skipped: [{ reason: expect.stringContaining('the same session as export.zip') }],
  })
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

test('in code mode a repeated program gets a notice, unless its calls wait', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const agent = await scratch.agent({ env: CODE_MODE })
  const thrice = (command: string) => Array(3).fill(runCode(`return tools.bash(${JSON.stringify(bash(command).args)})`))
  await agent.ask('Find it.', inOrder(...thrice('cat no-such-file'), ...thrice('sleep 1; cat no-such-file')))

  const [{ report }] = (await replay(scratch)).sessions
  expect(report.interventions.filter(({ code }) => code)).toMatchObject([
    { step: 2, kind: 'flagged', code: 'NO_PROGRESS' },
  ])
})

test('a plain log is read, and a torn, foreign or huge file is named and skipped', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const agent = await scratch.agent()
  await agent.ask('Find it.', inOrder(DEAD_END))
  const log = readFileSync(logsOf(scratch)[0])
  await scratch.write({ 'logs/plain.jsonl': zstdDecompressSync(log).toString(), 'logs/foreign.json': '[]' })
  writeFileSync(path.join(scratch.workspace, 'logs/torn.jsonl.zstd'), log.subarray(0, -10))
  const emptyTurns = gzipSync(`{"id":"a","turns":[${'{"steps":[]},'.repeat(3_000_000)}{"steps":[]}]}`)
  writeFileSync(path.join(scratch.workspace, 'logs/huge.json.gz'), emptyTurns)
  await scratch.write({ 'logs/.segments/sessions.sqlite': '' })

  const { sessions, skipped } = await replay(scratch, 'logs')
  expect(sessions).toMatchObject([{ id: agent.sessionId, steps: 2 }])
  expect(skipped).toEqual([
    { file: path.join('logs', '.segments/sessions.sqlite'), reason: expect.stringContaining('cannot read') },
    { file: path.join('logs', 'foreign.json'), reason: expect.stringContaining('not a trajectory') },
    { file: path.join('logs', 'huge.json.gz'), reason: expect.stringContaining('more than 1,000,000') },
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
  [['--dsh', 'nowhere'], /cannot find nowhere/],
  [['--config', 'none.yml'], /cannot read none\.yml/],
  [['--html', 'run.json'], /ends in \.html/],
  [['--html', 'nowhere/page.html'], /cannot write nowhere/],
])('replay %j fails with its cause', async (args, cause) => {
  await using scratch = await Scratch.create({ install: [] })
  expect(await run(scratch, ['replay', ...args])).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(cause) })
})

test.runIf(isNewest)("no command prints a file's terminal escapes", async () => {
  const evil = '\u001b]0;title\u0007\u009b2J'
  const key = `${JSON.stringify(evil)}: 1`
  const files = { [`${evil}.json`]: evil, 'keys.yml': key, 'rows.yml': `- { id: ${JSON.stringify(evil)} }` }
  await using scratch = await Scratch.create({ install: [], files })
  for (const args of [
    ['replay', '.'],
    ['replay', '--config', 'keys.yml'],
    ['live', '--variant', 'baseline', '--config', 'keys.yml'],
    ['inspect', '--profile', 'headless', '--patch', 'rows.yml'],
  ]) {
    for (const flags of [[], ['--json']]) {
      const { all } = await run(scratch, [...args, ...flags])
      expect(all).toContain(']0;title')
      expect(all.replaceAll('\n', ''), args.join(' ')).not.toMatch(/\p{Cc}/u)
    }
  }
})
