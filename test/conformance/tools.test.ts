import { HOST_MARKERS, linesRead, section } from '@dsh-lean-loop/core'
import { bash, edit, hostHas, read, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import { expect, it, vi } from 'vitest'
import { notice, probe, VERSION } from './probe.ts'

const CODE_MODE = VERSION.startsWith('0.1.0') ? 'code' : 'ptc'

/** Plays the calls, and returns their results, which must be the same to a hook as in the log. */
async function resultsOf({ hooks, chat, agent }, ...calls) {
  const live = []
  hooks.afterCall((_call, result) => void live.push(result))
  const logged = (await chat.play(...calls)).map(({ id }) => agent.history.call(id).answer.result)
  expect(logged).toEqual(live)
  return logged
}

it.each([
  ['a command that succeeds', bash('echo fine'), { status: 'ok' }],
  ['a non-zero exit', bash('exit 3'), { status: 'exit', exitCode: 3 }],
  ['a timeout', bash('sleep 30', { timeoutMs: 50 }), { status: 'timeout', timeoutMs: 50 }],
  ['a missing argument', use('read'), { status: 'failed', malformed: true }],
  ['a missing file', read('missing.ts'), { status: 'failed', mismatch: true }],
  ['an edit of an unread file', edit('a.ts', 'a1(', 'b1('), { status: 'failed', needsRead: true }],
])('the result of %s is understood', async (_, call, expected) => {
  const probed = await probe()
  probed.bench.put('a.ts', sourceFile('a', 3))
  expect(await resultsOf(probed, call)).toMatchObject([expected])
})

it("a read says which lines it showed, and its footer is known as the host's", async () => {
  const probed = await probe()
  probed.bench.put('a.ts', sourceFile('a', 30))
  const results = await resultsOf(probed, read('a.ts', { offset: 5, limit: 10 }), read('a.ts'))

  expect(results.map(linesRead)).toEqual([
    { first: 5, last: 14, total: 30 },
    { first: 1, last: 30, total: 30 },
  ])
  for (const { text } of results) expect(HOST_MARKERS.some((marker) => marker.test(text.split('\n').at(-2)))).toBe(true)
})

it("looking at a file does not count as the model's read", async () => {
  const probed = await probe()
  probed.bench.put('a.ts', 'old\n')
  expect(await (await probed.agent.file('a.ts')).text()).toBe('old\n')
  expect(await resultsOf(probed, write('a.ts', 'new\n'))).toMatchObject([{ needsRead: true }])
})

it.runIf(hostHas('working-directory'))('a relative path follows the working folder', async () => {
  const { bench, chat, agent } = await probe()
  bench.put('a.ts', 'at the top\n')
  bench.put('sub/a.ts', 'in the folder\n')
  await bench.ctx.workingDirectory.set(chat.agent, 'sub')
  const [{ id, result }] = await chat.play(read('a.ts'))

  expect(result).toContain('in the folder')
  expect(await (await agent.file('a.ts')).text()).toBe('in the folder\n')
  expect(agent.history.call(id).files).toEqual([agent.history.fileId(`${bench.cwd}/sub/a.ts`)])
})

it('a patch that stops halfway is a failure', async ({ skip }) => {
  const probed = await probe()
  skip(!probed.agent.tool('apply_patch'), 'this host has no apply_patch')
  const input = '*** Begin Patch\n*** Add File: a.txt\n+a\n*** Add File: b.txt\n+b\n*** End Patch\n'
  const original = probed.bench.ctx.fs.writeText
  vi.spyOn(probed.bench.ctx.fs, 'writeText').mockImplementationOnce(original).mockRejectedValue(new Error('disk full'))
  expect(await resultsOf(probed, use('apply_patch', { input }))).toMatchObject([{ status: 'failed', partial: true }])
})

it('a nested call passes the hooks, and its notices reach the model', async () => {
  const { bench, hooks, chat } = await probe()
  const paths = ['no.txt', 'yes.txt']
  hooks.tool({
    name: 'save',
    description: 'Save',
    effect: 'edit',
    input: section({}),
    execute: async (_input, { run }) => ({
      text: (await run('write', { file_path: paths.shift(), content: 'x' })).status,
    }),
  })
  const refusal = { code: 'PROBED', message: 'No.', nextAction: 'Stop.', retryable: false }
  hooks.beforeCall(({ args }) => (args.file_path === 'no.txt' ? { refusal, enforce: true } : undefined))
  hooks.afterCall(({ parentId }) => parentId && notice(`Inside ${parentId}.`))

  const calls = await chat.play(use('save'), use('save'))
  expect(calls.map(({ result }) => result)).toEqual(['refused', 'ok'])
  expect([bench.get('no.txt'), bench.get('yes.txt')]).toEqual([undefined, 'x'])
  expect(chat.notices).toEqual([`Inside ${calls[1].id}.`])
})

it('in code mode, an agent has the tools that its programs can call', async () => {
  const { bench, agent } = await probe()
  bench.ctx.provide(CODE_MODE === 'ptc' ? 'ptcRuntime' : 'codeRuntime', { language: 'typescript' })
  const [{ ctx }] = bench.ctx.agents.list()
  ctx.tools.presentAs(CODE_MODE)
  const found = () => ['run_code', 'write', 'teleport'].filter((name) => agent.tool(name))
  expect(found()).toEqual(['run_code', 'write'])
  expect(agent.hasPersistentShell('bash')).toBe(false)
  if (!bench.ctx.tools.setRoot) return

  bench.ctx.tools.registered = undefined
  expect(found(), 'without the private look-up, a miss means unknown').toEqual(['run_code', 'write', 'teleport'])
  vi.spyOn(bench.ctx.tools, 'get').mockImplementation(() => {
    throw new Error('no root registry')
  })
  expect(found()).toEqual([])
})
