import { Bench, bash, edit, read, refusalOf, sourceFile, use, userMessage, write } from '@dsh-lean-loop/testkit'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import plugin from './index.ts'

const FILES = {
  'a.py': 'value = 1\n',
  'big.ts': sourceFile('big', 200),
  'sub/b.txt': 'b\n',
  'timed.sh': 'echo "2 failed in $RANDOM.5s (pid $$) at /tmp/run-$RANDOM, 12:00:$((RANDOM % 50 + 10))"; exit 1\n',
  'counts.sh': 'echo x >> runs; echo "$(wc -l < runs) passed in 1.5s"\n',
}

async function start() {
  const bench = await Bench.forTest()
  for (const [path, text] of Object.entries(FILES)) bench.put(path, text)
  bench.tool('todo_write', () => 'Updated the to-do list as asked.')
  bench.tool('job_output', () => '(no new output)\n[status: running]')
  bench.tool('ask_user_question', () => 'Yes, try it again.')
  bench.tool('press_key', () => 'ok')
  await bench.ctx.plugin(plugin, { runtimePolicy: { maxIgnoredRefusals: 0 } })
  return { bench, chat: await bench.chat() }
}

/** The place, from 1, of the first refused call; 0 if there is none. */
const firstRefused = (calls) => calls.findIndex((call) => refusalOf(call)?.code === 'NO_PROGRESS') + 1
const times = (count, moves) => Array.from({ length: count }, (_, i) => moves(i)).flat()
const failing = bash('ls nowhere')
const page = (offset) => read('big.ts', { offset, limit: 40 })

describe('a call without progress is refused', () => {
  it.each([
    ['a failing command', times(3, () => failing), 3],
    ['a successful read', times(3, () => read('a.py')), 3],
    [
      'under another description and timeout',
      times(3, (i) => bash('ls', { description: `Try ${i}`, timeoutMs: 9000 + i })),
      3,
    ],
    [
      'with its keys in another order',
      [page(1), use('read', { limit: 40, offset: 1, file_path: 'big.ts' }), page(1)],
      3,
    ],
    ['with new timings, pids and temporary paths', times(3, () => bash('bash timed.sh')), 3],
    ['with reads between', times(3, (i) => [failing, page(i * 40 + 1)]), 5],
    ['with failed edits between', times(3, (i) => [failing, edit('a.py', `missing ${i}`, 'x')]), 5],
    ['with to-do updates between', times(3, (i) => [failing, use('todo_write', { todos: [i] })]), 5],
    ['with commands that bash could not start between', times(3, (i) => [failing, bash(`no-such-program-${i}`)]), 5],
    ['in a cycle of programs', times(4, () => [bash('node -p 1'), bash('node -p 2')]), 6],
    ['in a cycle that writes the same content', times(4, () => [write('c.txt', 'c'), failing]), 7],
    [
      'in a cycle of an edit and its undoing',
      [read('a.py'), ...times(9, () => [edit('a.py', '1', '2'), edit('a.py', '2', '1')])],
      15,
    ],
    ['that only prints a counter', times(9, (i) => bash(`echo step ${i}`)), 7],
    ['on a further lap over lines in view', [1, 41, 81, 121, 161, 21, 61, 101, 141].map(page), 9],
    ['that succeeds silently, after three times the limit', times(8, () => bash('touch stamp')), 7],
    [
      'that is malformed, whatever changes between',
      times(3, (i) => [use('read', { path: 1 }), write(`${i}.txt`, 'x')]),
      5,
    ],
    ['that polls a job without waiting', times(3, () => use('job_output', { job_id: 'bash-1' })), 3],
  ])('%s', async (_title, moves, place) => {
    const { chat } = await start()
    expect(firstRefused(await chat.play(...moves))).toBe(place)
  })

  it('without quoting it back', async () => {
    const { chat } = await start()
    const calls = await chat.play(failing, failing, failing)
    expect(calls[2].result).toContain('NO_PROGRESS')
    expect(calls[2].result).not.toContain('nowhere')
  })
})

describe('honest work is never refused', () => {
  it.each([
    [
      'a test after each edit',
      [read('a.py'), ...times(8, (i) => [failing, failing, edit('a.py', `= ${i + 1}`, `= ${i + 2}`)])],
    ],
    ['a test after each shell edit', times(8, (i) => [failing, bash(`echo ${i} > a.py`)])],
    [
      'a test after a build that was run before',
      [bash('node -p 1'), write('c.txt', 'c'), failing, failing, bash('node -p 1'), failing],
    ],
    ['a listing after each move', [failing, failing, bash('cd sub && ls'), failing]],
    ['polling that sleeps', times(8, () => bash('sleep 0.01; ls nowhere'))],
    ['a check after each wait', times(8, () => [failing, bash('sleep 0.01')])],
    ['a blocking job read', times(8, () => use('job_output', { job_id: 'bash-1', wait: true }))],
    ['output whose counts change', times(8, () => bash('bash counts.sh'))],
    [
      'key presses that show progress',
      times(10, () => [use('press_key', { key: 'Down' }), bash('cat /proc/self/stat')]),
    ],
    ['a test after each toggle', times(10, (i) => [bash(`echo ${i % 2} > a.py`), failing, failing])],
    ['new temporary files', times(4, () => bash('mktemp -u'))],
    ['paging', [1, 41, 81, 121, 161].map(page)],
    ['batch work', times(12, (i) => bash(`mkdir dir${i}`))],
    ['an echo between real steps', times(9, (i) => [bash('echo done'), write(`${i}.txt`, 'x')])],
    ["a retry after the user's answer", [failing, failing, use('ask_user_question'), failing]],
    ['a longer timeout after a real one', [50, 50, 100].map((timeoutMs) => bash('tail -f a.py', { timeoutMs }))],
    [
      'an edit after the read that it was refused for',
      [...times(2, () => edit('a.py', '1', '2')), read('a.py'), edit('a.py', '1', '2')],
    ],
  ])('%s', async (_title, moves) => {
    const { chat } = await start()
    const calls = await chat.play(...moves)
    expect(calls).toHaveLength(moves.length)
    expect(firstRefused(calls)).toBe(0)
  })

  it.each([
    read('sub/b.txt'),
    bash('cat a.py sub/b.txt'),
    bash('cd sub && cat b.txt'),
    bash('cat b.txt', { workdir: 'sub' }),
  ])('a look at a file that someone else has changed: $args', async (look) => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      yield look
      yield look
      bench.put('sub/b.txt', 'changed\n')
      expect((yield look).result).toContain('changed')
    })
  })

  it('a second lap over a file that someone else has changed', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      yield read('big.ts')
      bench.put('big.ts', sourceFile('changed', 200))
      yield* [1, 41, 81, 121, 161].map(page)
    })
    expect(firstRefused(chat.calls)).toBe(0)
  })

  it.each([
    ['a human', { kind: 'user' }, 0],
    ['the end of a job', { kind: 'plugin', plugin: 'tool-jobs' }, 0],
    ['a goal round', { kind: 'goal' }, 3],
    ["a plugin's notice", { kind: 'plugin', plugin: 'time-context' }, 3],
  ])('the count after a message from %s', async (_title, source, place) => {
    const { chat } = await start()
    await chat.play(failing, failing)
    await chat.turn(
      function* () {
        yield failing
      },
      userMessage('Go on.', source),
    )
    expect(firstRefused(chat.calls)).toBe(place)
  })
})

it('over random calls, refuses only results that the model has seen twice, and lets no run of repeats pass', async () => {
  const bench = await Bench.forTest({ packages: [] })
  let values: number[]
  const get = ({ key }) => `the value under key ${key} is ${values[key]}`
  bench.tool('grep', get)
  bench.tool('write', ({ key, value }) => {
    values[key] = value
    return 'Stored.'
  })
  await bench.ctx.plugin(plugin, { runtimePolicy: { maxIgnoredRefusals: 0 } })
  const key = fc.nat(2)
  const move = fc.oneof(
    { weight: 4, arbitrary: key.map((key) => use('grep', { key })) },
    { weight: 1, arbitrary: fc.tuple(key, fc.nat(50)).map(([key, value]) => use('write', { key, value })) },
  )
  let refusals = 0
  const property = fc.asyncProperty(fc.array(move, { maxLength: 40, size: 'max' }), async (moves) => {
    values = [0, 0, 0]
    const chat = await bench.chat()
    await chat.turn(function* () {
      let sinceWrite = []
      for (const each of moves) {
        const call = yield each
        if (each.name === 'write') sinceWrite = []
        else if (refusalOf(call)) {
          refusals++
          expect(chat.calls.filter(({ result }) => result === get(each.args)).length).toBeGreaterThanOrEqual(2)
        } else {
          expect(sinceWrite.filter((result) => result === call.result).length).toBeLessThan(2)
          sinceWrite.push(call.result)
        }
      }
    })
    await chat.dispose()
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
  expect(refusals).toBeGreaterThan(50)
})
