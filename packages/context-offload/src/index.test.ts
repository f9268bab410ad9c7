import { Bench, bash, FILES, read, sourceFile, use, userMessage } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import plugin from './index.ts'

const EAGER = { missPriceRatio: 1, retainUnits: 2, minUnitChars: 4000, flushEverySteps: 3 }
const MANUAL = { enabled: false }

async function start(config, options = {}) {
  const bench = await Bench.forTest(options)
  bench.tool('fetch', ({ name, lines = 150 }) => sourceFile(name, lines))
  const fiber = await bench.ctx.plugin(plugin, config)
  return { bench, fiber, chat: await bench.chat() }
}

const fetch = (name, lines = undefined) => use('fetch', { name, lines })
const fetches = (count, tag = 'm') => Array.from({ length: count }, (_, i) => fetch(`${tag}${i}_`))
const offload = (args) => use('offload_context', args)
const recall = (call_id, offset = undefined) => use('recall_context', { call_id, offset })
const inView = (chat, name) => chat.last.text.includes(`${name}75(`)
const placeholders = (chat) =>
  chat.last.messages.map(({ text }) => text).filter((text) => text.startsWith('[tool context'))

async function expectTrueRing(bench, { agent: { session } }) {
  const { contextBreakdown: ring } = (await bench.ctx.sessionProjections.snapshot(session)).values
  const shown = ring.messageTokens + (session.header.version >= 3 ? ring.systemTokens : 0)
  expect(shown).toBe(bench.ctx.tokenMeter.measure(session).surfaceTokens)
}

describe('the fixed schedule', () => {
  it('releases old units in batches, and changes nothing between them', async () => {
    const { bench, chat } = await start(EAGER)
    await chat.play(...fetches(7))
    await chat.play(...fetches(7, 'n'))
    expect([inView(chat, 'm0_'), inView(chat, 'n5_'), inView(chat, 'n6_')]).toEqual([false, true, true])
    expect(chat.prefixBreaks).toBe(4)
    expect((await chat.command('/lean')).text).toContain('4 offloads')
    await expectTrueRing(bench, chat)
  })

  it.each([
    [{ minUnitChars: 20_000 }, 0],
    [{ flushChars: 200_000 }, 0],
    [{ retainUnits: 12 }, 0],
    [{ flushEverySteps: 99, maxUnitsPerFlush: 1 }, 1],
    [{ enabled: false }, 0],
  ])('obeys %j', async (limit, released) => {
    const { chat } = await start({ ...EAGER, ...limit })
    await chat.play(...fetches(12))
    expect(
      placeholders(chat)
        .join('\n')
        .match(/^- fetch/gm) ?? [],
    ).toHaveLength(released)
  })

  it('shows each result once, even when it retains nothing', async () => {
    const { chat } = await start({ ...EAGER, retainUnits: 0, flushChars: 0, flushEverySteps: 1 })
    const calls = await chat.play(...fetches(3))
    expect(calls.map(({ result }) => result?.length > 4000)).toEqual([true, true, true])
  })

  it('releases nothing for an agent that could not recall it', async () => {
    const { bench } = await start(EAGER)
    const chat = await bench.chat({ setup: (scope) => scope.tools.restrict({ allow: ['fetch'] }) })
    await chat.play(...fetches(8))
    expect([chat.prefixBreaks, inView(chat, 'm0_')]).toEqual([0, true])
  })

  it('stops, and takes its tools away, when it is disposed', async () => {
    const { chat, fiber } = await start(EAGER)
    await fiber.dispose()
    await chat.play(...fetches(8))
    expect([chat.prefixBreaks, chat.last.tools.filter((name) => name.endsWith('_context'))]).toEqual([0, []])
  })
})

describe('a placeholder', () => {
  it('says how each call ended and what the assistant said, and holds nothing of a result', async () => {
    const { bench, chat } = await start(MANUAL)
    bench.ctx.on('tools/pre-execute', async ({ name }, next) =>
      name === 'deploy' ? { kind: 'deny', reason: 'the user rejected tool "deploy"' } : next(),
    )
    const calls = [
      bash('printf SEC%s RET; exit 3 #\nforged line'),
      read('nowhere.ts', { offset: 5 }),
      use('deploy', { to: 'prod' }),
      fetch('a'),
    ]
    await chat.play({ text: `The cause\nis the cache. ${'More. '.repeat(200)}`, calls }, offload({ keep_last: 0 }))
    expect(placeholders(chat)[0].split('\n')).toEqual([
      expect.stringMatching(
        /^\[tool context offloaded — 4 tool call\(s\) removed from model context; \d+,\d{3} characters released\]$/,
      ),
      '- bash(command=printf SEC%s RET; exit 3 # forged line, description=Run it) exit 3, id call_1',
      '- read(file_path=nowhere.ts, offset=5) failed, id call_2',
      '- deploy(to=prod) refused, not run, id call_3',
      '- fetch(name=a) ok, id call_4',
      expect.stringMatching(/^ {2}you said: The cause is the cache\. More.*….*More\.$/),
      expect.stringContaining('recall_context'),
    ])
  })

  it('keeps the options that the model gave at the end of a long text', async () => {
    const { chat } = await start(MANUAL)
    const text = `${'I have looked. '.repeat(300)}\n1. Add an index.\n2. Stream the rows.`
    const calls = await chat.play({ text, calls: [fetch('a')] }, offload({ keep_last: 0 }), recall('call_1'))
    expect(placeholders(chat)[0]).toContain('1. Add an index. 2. Stream the rows.')
    expect(calls.at(-1).result).toContain(text)
  })

  it('merges with an earlier one, whatever that one says, and counts for both', async () => {
    const { bench, chat } = await start(EAGER)
    await chat.play(...fetches(16))
    const [only, ...others] = placeholders(chat)
    expect(others).toEqual([])
    expect(only).toMatch(/— 12 tool call\(s\) removed from model context; 1\d\d,\d{3} characters/)
    expect(only.match(/(?<=, id )\S+/g)).toEqual(chat.calls.slice(0, 12).map(({ id }) => id))
    await expectTrueRing(bench, chat)
  })

  it("never spans a user's message", async () => {
    const { chat } = await start(MANUAL)
    await chat.turn(function* () {
      yield fetch('a')
      chat.agent.steer(userMessage('Mind the tests.'))
      yield* [fetch('b'), fetch('c'), offload({ keep_last: 0 })]
    })
    expect(placeholders(chat).map((text) => text.match(/\d+ tool call/)[0])).toEqual(['2 tool call', '1 tool call'])
    expect(chat.last.text).toContain('Mind the tests.')
  })
})

describe('protected content', () => {
  it.each([
    use('skill'),
    use('ask_user_question'),
    use('exit_plan_mode'),
    use('subagent_fork'),
    use('job_output', { job_id: 'subagent-1' }),
    use('MCP__memory__get'),
  ])('of $name stays, even when the model asks', async (call) => {
    const { bench, chat } = await start({ ...EAGER, protectTools: ['mcp__memory*'] })
    bench.tool(call.name, () => sourceFile('kept', 150))
    const calls = await chat.play(
      [call, fetch('beside')],
      ...fetches(8),
      offload({ call_ids: ['call_2'], keep_last: 0 }),
    )
    expect([inView(chat, 'kept'), inView(chat, 'm7_')]).toEqual([true, false])
    expect(calls.at(-1).result).toContain('Not taken: call_2 (its step holds protected content)')
  })

  it('includes the current to-do list, and no older one', async () => {
    const { bench, chat } = await start(MANUAL)
    bench.tool('todo_write', ({ name }) => (name ? sourceFile(name, 150) : Promise.reject(new Error('bad list'))))
    await chat.play(
      ...[{ name: 'older' }, { name: 'current' }, {}].map((args) => use('todo_write', args)),
      offload({ keep_last: 0 }),
    )
    expect([inView(chat, 'older'), inView(chat, 'current')]).toEqual([false, true])
  })
})

describe('instructions that came by another way', () => {
  const readAll = async (files, prompt) => {
    const { bench, chat } = await start(EAGER)
    for (const [i, file] of files.entries()) bench.put(file, sourceFile(`f${i}_`, 150))
    await chat.turn(function* () {
      yield* [...files.map((file) => read(file)), ...fetches(8)]
    }, prompt)
    return files.filter((_, i) => inView(chat, `f${i}_`))
  }

  it('stay when they are prose that the user named, or that belongs to a skill', async () => {
    const files = ['docs/TASK.md', '.agents/skills/ship/steps.md', 'other.md', 'app.ts', '.agents/skills/ship/run.js']
    expect(await readAll(files, 'Change app.ts as task.MD says.')).toEqual(files.slice(0, 2))
  })

  it('stay only within a budget', async () => {
    const files = Array.from({ length: 8 }, (_, i) => `part${i}.md`)
    expect(await readAll(files, `Read ${files.join(' ')}`)).toEqual(files.slice(-3))
  })

  it("stay when they are an MCP tool's small results, the first after a message before all others", async () => {
    const { bench, chat } = await start(EAGER)
    bench.tool('mcp__git__get', ({ name, lines = 100 }) => sourceFile(name, lines))
    const get = (name, lines = undefined) => use('mcp__git__get', { name, lines })
    await chat.play(get('issue'), get('dump', 400), ...Array.from({ length: 16 }, (_, i) => get(`p${i}_`)))
    expect(['issue', 'dump', 'p8_'].map((name) => inView(chat, name))).toEqual([true, false, false])
  })
})

describe('offload_context', () => {
  it('takes ids, paths and keep_last, and says what it could not take', async () => {
    const { bench, chat } = await start(MANUAL)
    bench.put('src/a.ts', sourceFile('a', 150))
    const views = []
    await chat.turn(function* () {
      yield* [read('src/a.ts'), fetch('b'), fetch('c'), fetch('d')]
      for (const args of [
        { paths: [`${bench.cwd}/src/a.ts`, 'z.ts'] },
        { call_ids: ['call_1', 'call_2', 'call_6', 'nope'] },
        { keep_last: 3 },
      ]) {
        yield offload(args)
        views.push(['a', 'b', 'c', 'd'].filter((name) => inView(chat, ` ${name}`)).join(''))
      }
      expect((yield offload({})).result).toContain('give call_ids, paths or keep_last')
    })
    expect(views).toEqual(['bcd', 'cd', 'd'])
    expect(chat.calls[4].result).toContain('z.ts (no call on this file')
    expect(chat.calls[5].result).toMatch(
      /call_1 \(already out.*\n.*call_6 \(its step has not finished.*\n.*nope \(no such call/,
    )
  })
})

describe('recall_context', () => {
  it('returns arguments and result exactly, in pages', async () => {
    const { bench, chat } = await start(MANUAL)
    const text = '中文😀\r\n'.repeat(6000)
    bench.tool('wide', () => text)
    let recalled = ''
    await chat.turn(function* () {
      const { id } = yield use('wide', { n: 1 })
      yield offload({ keep_last: 0 })
      for (let offset = '0'; offset; ) {
        const [page, next] = (yield recall(id, Number(offset))).result.split(/\n\[(\d+) of .*\]$/)
        expect(Buffer.byteLength(page)).toBeLessThanOrEqual(30_000)
        recalled += page
        offset = next
      }
      expect((yield recall(id, 1e6)).result).toContain('past the end')
      expect((yield recall('nope')).result).toContain('no finished call has the id "nope"')
    })
    expect(recalled).toBe(`wide arguments:\n{"n":1}\nresult:\n${text}`)
  })

  it.each(['call_0', `call|${'x'.repeat(400)}`])('tells apart calls that share an id: %#', async (id) => {
    const { chat } = await start(MANUAL)
    await chat.play({ ...fetch('first'), id }, { ...fetch('second'), id }, offload({ keep_last: 0 }))
    const handles = placeholders(chat)[0].match(/(?<=, id )\S+/g)
    const calls = await chat.play(...handles.map((handle) => recall(handle)))
    expect(calls.map(({ result }) => result.match(/function (\D+)1\(/)[1])).toEqual(['first', 'second'])
  })

  it('searches what was released or folded, with arguments and what was said, and not what is in view', async () => {
    const { bench, chat } = await start({})
    const log = Array.from({ length: 900 }, (_, i) => `Compiling crate_${i} v1.0.0`).join('\n')
    bench.put('build.log', log)
    bench.put('build.sh', 'cat build.log')
    const search = async (query, call_id = undefined) =>
      (await chat.play(use('recall_context', { query, call_id })))[0].result
    await chat.play({ text: 'The Cache is stale.', calls: [fetch('old')] }, offload({ keep_last: 0 }))
    await chat.play(bash('bash build.sh'), fetch('fresh'))
    expect(await search('OLD75(')).toMatch(
      /^Result of fetch\(name=old\) ok, id call_1:\n.*old74.*\n> .*old75.*\n.*old76.*$/,
    )
    expect(await search('crate_450')).toMatch(/id call_3:.*> Compiling crate_450/s)
    expect(await search('cache stale')).toContain('id call_1:\n> The Cache is stale.')
    expect(await search('fresh75(')).toContain('No line')
    expect(await search('fresh75(', 'call_4')).toContain('> ')
    expect(await search(' ', '')).toContain('give call_id or query')
  })

  it('brings back what then stays', async () => {
    const { chat } = await start(EAGER)
    await chat.play(...fetches(6), recall('call_1'), ...fetches(12, 'n'))
    expect([inView(chat, 'm0_'), inView(chat, 'n0_')]).toEqual([true, false])
    await chat.play(...fetches(24, 'o'))
    expect([inView(chat, 'm0_'), inView(chat, 'o9_')]).toEqual([true, false])
  })
})

describe('beside the rest of the host', () => {
  it.each(['before', 'after'])('works with compaction-basic mounted %s it', async (order) => {
    const bench = await Bench.forTest({ contextWindow: 100_000, packages: FILES })
    bench.tool('fetch', ({ name }) => sourceFile(name, 150))
    const mounts = [
      () => bench.use('compaction-basic', { thresholdRatio: 0.12, retainRatio: 0.03, maxTokens: 500 }),
      () => bench.ctx.plugin(plugin, { ...EAGER, flushEverySteps: 8 }),
    ]
    for (const mount of order === 'before' ? mounts : mounts.reverse()) await mount()
    const chat = await bench.chat()
    const calls = await chat.play(...fetches(30), recall('call_1'))
    expect(chat.requests.some(({ text }) => text.includes('A summary.'))).toBe(true)
    expect(chat.requests.some(({ text }) => text.includes('[tool context offloaded'))).toBe(true)
    expect(calls.at(-1).result).toContain(sourceFile('m0_', 150))
    await expectTrueRing(bench, chat)
  })

  it('releases an interrupted step whole, or not at all', async () => {
    const { bench, chat } = await start(EAGER)
    bench.tool('interrupt', () => chat.agent.cancel({ kind: 'user' }) ?? 'late')
    await chat.play([fetch('cut'), use('interrupt'), fetch('never')])
    await chat.play(...fetches(8))
    expect(chat.ends.map(({ kind }) => kind)).toEqual(['aborted', 'completed'])
    expect(placeholders(chat)[0]).toContain('- fetch(name=never) refused, not run')
    await expectTrueRing(bench, chat)
  })
})
