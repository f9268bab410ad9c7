import { Bench, bash, edit, FILES, read, refusalOf, SHELL, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import plugin from '../index.ts'

// With the clock at rest, a command is quick however busy the machine is.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }))
afterEach(() => void vi.useRealTimers())

async function start(options = {}) {
  const bench = await Bench.forTest(options)
  bench.put('a.py', 'value = 1\n')
  bench.put('big.ts', sourceFile('big', 200))
  bench.put('sub/b.txt', 'b\n')
  await bench.ctx.plugin(plugin)
  return { bench, chat: await bench.chat() }
}

const refused = (calls) => calls.map((call) => (refusalOf(call) ? 'R' : '.')).join('')
const thrice = (move) => [move, move, move]
const page = (offset) => read('big.ts', { offset, limit: 40 })

describe('each refusal names a way on that works', () => {
  it.each([
    [
      'a malformed call',
      thrice(use('read', { path: 'a.py' })),
      /arguments that the earlier error asks for/,
      [read('a.py')],
      'value = 1',
    ],
    [
      'an empty command',
      thrice(bash('')),
      /arguments that the earlier error asks for/,
      [bash('cat a.py')],
      'value = 1',
    ],
    [
      'a call without its description',
      thrice(use('bash', { command: 'cat a.py' })),
      /arguments that the earlier error asks for/,
      [bash('cat a.py')],
      'value = 1',
    ],
    [
      'an edit of a file that was not read',
      thrice(edit('a.py', '1', '2')),
      /Read the file first/,
      [read('a.py'), edit('a.py', '1', '2')],
      'updated',
    ],
    [
      'an edit that changes nothing',
      [read('a.py'), ...thrice(edit('a.py', '1', '1'))],
      /arguments that the earlier error asks for/,
      [edit('a.py', '1', '2')],
      'updated',
    ],
    ['a read of a folder', thrice(read('sub')), /a path and lines that exist/, [read('sub/b.txt')], '1: b'],
    ['literal text', thrice(bash('echo hi')), /next real step/, [bash('cat a.py')], 'value = 1'],
    ['a read', thrice(read('a.py')), /Go on from that result/, [edit('a.py', '1', '2')], 'updated'],
    ['a read of a missing file', thrice(read('b.py')), /a path and lines that exist/, [read('a.py')], 'value = 1'],
    [
      'a lap',
      [read('big.ts'), page(1), page(21), page(41)],
      /lines that you have/,
      [edit('big.ts', 'big50(', 'fifty(')],
      'updated',
    ],
    [
      'a failing edit',
      [read('a.py'), ...thrice(edit('a.py', 'value=1', 'x'))],
      /exactly from the file/,
      [edit('a.py', 'value = 1', 'x')],
      'updated',
    ],
    ['a failure, by a fix', thrice(bash('ls c.py')), /Fix the cause/, [write('c.py', ''), bash('ls c.py')], /^c\.py/],
  ])('%s', async (_title, stuck, advice, next, outcome) => {
    const { chat } = await start()
    const calls = await chat.play(...stuck, ...next)
    expect(refused(calls)).toBe(`${'.'.repeat(stuck.length - 1)}R${'.'.repeat(next.length)}`)
    expect(refusalOf(calls[stuck.length - 1]).nextAction).toMatch(advice)
    expect(calls.at(-1).result).toMatch(outcome)
  })

  it('a failure, by a wait', { timeout: 30_000 }, async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      yield* [bash('cat ready'), bash('cat ready')]
      const refusal = refusalOf(yield bash('cat ready'))
      expect(JSON.stringify(refusal)).not.toContain('cat ready')
      bench.put('ready', 'up\n')
      expect((yield bash(`${/`(.+)`/.exec(refusal.nextAction)[1]} cat ready`)).result).toContain('up')
    })
  })
})

it('gives the result untouched, and then a notice that says that the call ran', async () => {
  const { chat } = await start()
  const calls = await chat.play(...thrice(bash('touch stamp; echo made')))
  expect(calls[2].result).toBe(calls[0].result)
  expect(chat.notices).toEqual([expect.stringMatching(/^NO_PROGRESS: This call ran.*shell loop/)])
})

it.each([read('sub/b.txt'), bash('cd sub && cat b.txt'), bash('head -n 5 b.txt', { workdir: 'sub' })])(
  'refuses a read only while the file is unchanged on disk: $args',
  async (look) => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      yield* thrice(look)
      bench.put('sub/b.txt', 'changed\n')
      expect((yield look).result).toContain('changed')
    })
    expect(refused(chat.calls)).toBe('..R.')
    expect(chat.notices).toEqual([])
  },
)

it('does not refuse a read that follows an edit in the same reply', async () => {
  const { chat } = await start()
  const calls = await chat.play(read('a.py'), read('a.py'), [edit('a.py', '1', '2'), read('a.py')])
  expect(calls.at(-1).result).toContain('value = 2')
})

it('lets an edit run after the read that the host asked for', async () => {
  const { bench, chat } = await start()
  const change = edit('a.py', '1', '2')
  await chat.play(bash('cat a.py'), bash('cat -n a.py'), change, change, read('a.py'), change)
  expect(bench.get('a.py')).toBe('value = 2\n')
})

it('does not refuse a line that the reader had cut short', async () => {
  const { bench, chat } = await start()
  bench.put('wide.txt', `a\nb\n${'x'.repeat(3000)}end\n`)
  const calls = await chat.play(read('wide.txt'), ...[1, 2, 3].map((n) => bash(`sed -n '${n},${n}p' wide.txt`)))
  expect(calls.at(-1).result).toContain('xend')
})

it('runs a failing command while a job is running', async () => {
  const { bench, chat } = await start({ packages: [...FILES, 'jobs-local', 'tool-jobs', ...SHELL] })
  bench.put('serve.sh', 'sleep 600\n')
  const calls = await chat.play(bash('bash serve.sh', { run_in_background: true }), ...thrice(bash('cat ready')))
  expect(refused(calls)).toBe('....')
  expect(chat.notices).toEqual([expect.stringMatching(/^NO_PROGRESS/)])
})

it('lets a running job be polled for longer than one that has ended', async () => {
  const { chat } = await start({ packages: [...FILES, 'jobs-local', 'tool-jobs', ...SHELL] })
  const [started] = await chat.play(bash('sleep 600', { run_in_background: true }))
  const job = { job_id: started.result.split(' ').at(-1) }
  const polls = Array(9).fill(use('job_output', job))
  await chat.play(...polls)
  await chat.play(use('job_kill', job), use('job_output', { ...job, wait: true }), ...polls)
  expect(chat.ends).toMatchObject([
    { kind: 'completed' },
    { kind: 'completed' },
    { error: { message: expect.stringMatching(/^NO_PROGRESS/) } },
  ])
})

it('runs a failing command while a subagent is running', async () => {
  const { bench, chat } = await start()
  const [began, released] = [Promise.withResolvers(), Promise.withResolvers()]
  bench.tool('work', () => began.resolve() ?? released.promise)
  const child = await bench.chat({ seed: [], parent: chat.agent.session.id })
  const working = child.play(use('work'))
  await began.promise
  expect(refused(await chat.play(...thrice(bash('cat ready'))))).toBe('...')
  released.resolve('Done.')
  await working
  expect(refused(await chat.play(...thrice(bash('cat ready'))))).toBe('..R')
})

it("stops identical failures that the host's pruner shortens one by one", async () => {
  const { bench, chat } = await start({
    packages: [...FILES, ...SHELL, 'compaction-tool-result-pruner'],
  })
  bench.put('test.sh', 'seq 5000; echo "1 failed"; exit 1\n')
  bench.ctx.on('agent/pre-step', ({ agent }, next) => {
    bench.ctx.get('toolResultPruner').pruneSession(agent.session)
    return next()
  })
  const calls = await chat.play(...Array(10).fill(bash('bash test.sh')))
  expect(chat.last.text).toContain('middle pruned')
  expect(refused(calls.slice(0, 5))).toBe('..RRR')
  expect(chat.ends[0].error.message).toMatch(/^NO_PROGRESS/)
})
