import { Bench, edit, read, sourceFile, use } from '@dsh-lean-loop/testkit'
import { afterEach, expect, it, vi } from 'vitest'
import plugin from './index.ts'

async function start({ config = {}, model = 'deepseek-flash', ...options } = {}) {
  const bench = await Bench.forTest(options)
  bench.tool('fetch', ({ name, lines = 150 }) => sourceFile(name, lines))
  await bench.ctx.plugin(plugin, config)
  return { bench, chat: await bench.chat({ model }) }
}

const fetches = (count, tag = 'm') => Array.from({ length: count }, (_, i) => use('fetch', { name: `${tag}${i}_` }))
const inView = (chat, name) => chat.last.text.includes(`${name}75(`)

/** A step that reads several new files at once. */
function batch(bench, tag, count, lines = 150) {
  return Array.from({ length: count }, (_, i) => {
    bench.put(`${tag}${i}_.ts`, sourceFile(`${tag}${i}_`, lines))
    return read(`${tag}${i}_.ts`)
  })
}
const chatter = (count) => Array.from({ length: count }, (_, i) => use('fetch', { name: `c${i}_`, lines: 2 }))

afterEach(() => void vi.useRealTimers())

it('keeps the warm cache of a short session', async () => {
  const { chat } = await start()
  await chat.play(...fetches(20))
  expect(chat.prefixBreaks).toBe(0)
})

it.each([
  ['claude-sonnet-5', {}, 1],
  ['deepseek-flash', {}, 0],
  ['deepseek-flash', { prices: [{ model: '*flash', missPriceRatio: 50, cacheLifeSeconds: 60 }] }, 1],
])('after ten idle minutes on %s with %j, makes %i free flush', async (model, config, flushes) => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { chat } = await start({ model, config })
  await chat.play(...fetches(12))
  vi.setSystemTime(Date.now() + 600_000)
  await chat.play('Still here.')
  expect(chat.prefixBreaks).toBe(flushes)
})

it.each([
  [{ cacheReadTokens: 0 }, 1],
  [{}, 1],
  [{ cacheReadTokens: 900 }, 0],
])('takes usage of %j for %i reason to flush early', async (cache, flushes) => {
  const { chat } = await start()
  await chat.play(
    ...fetches(14).map((call) => ({ calls: [call], usage: { inputTokens: 1000, outputTokens: 9, ...cache } })),
  )
  expect(chat.prefixBreaks).toBe(flushes)
})

it("flushes at any price before the host's summariser is needed", async () => {
  const { bench, chat } = await start({ contextWindow: 160_000, config: { missPriceRatio: 1e6 } })
  await bench.use('compaction-basic')
  await chat.play(...fetches(90))
  expect(chat.prefixBreaks).toBeGreaterThan(0)
  expect(chat.requests.filter(({ text }) => text.includes('A summary.'))).toEqual([])
})

it('spares the file that is being edited, and releases one that was only read', async () => {
  const { bench, chat } = await start()
  for (const name of ['edited', 'skimmed']) bench.put(`${name}.ts`, sourceFile(name, 150))
  const work = fetches(70).flatMap((call, i) =>
    i % 5 ? call : [call, edit('edited.ts', `edited${i + 1}(`, `done${i}(`)],
  )
  await chat.play(read('edited.ts'), ...work.toSpliced(9, 0, read('skimmed.ts')))
  expect([chat.last.text.includes('edited99('), chat.last.text.includes('skimmed99(')]).toEqual([true, false])
})

it('changes nothing that was sent to a model that binds its reasoning, even in a tight window, and still folds', async () => {
  const { chat } = await start({ model: 'claude-opus-5-5', contextWindow: 50_000, config: { missPriceRatio: 1 } })
  const calls = await chat.play(...fetches(24), ...fetches(1), use('offload_context', { keep_last: 0 }))
  expect(chat.prefixBreaks).toBe(0)
  expect(calls.slice(-2).map(({ result }) => result)).toEqual([
    expect.stringContaining('[folded'),
    expect.stringContaining('Nothing was released'),
  ])
})

it('prices a flush on Claude as a miss of the whole history', async () => {
  const breaks = []
  for (const model of ['claude-sonnet-5', 'other']) {
    const { chat } = await start({ model, config: { missPriceRatio: 12.5 } })
    await chat.turn(
      function* () {
        yield* [...fetches(4), ...chatter(12)]
      },
      sourceFile('pasted', 3000),
    )
    breaks.push(chat.prefixBreaks)
  }
  expect(breaks).toEqual([0, 1])
})

it('releases the rest of a batch of reads when one of its files is in work', async () => {
  const { bench, chat } = await start()
  const work = chatter(28).flatMap((call, i) => (i % 4 ? call : edit('a0_.ts', `a0_${i + 1}(`, `done${i}(`)))
  await chat.play([...batch(bench, 'a', 1, 80), ...batch(bench, 'b', 10, 400)], ...work)
  expect([inView(chat, 'a0_'), inView(chat, 'b0_'), inView(chat, 'b9_')]).toEqual([true, false, false])
  const [recalled] = await chat.play(use('recall_context', { call_id: 'call_2' }))
  expect(recalled.result).toContain('b0_75(')
})

it('releases a batch that follows a large result which must stay, and leaves that one in the cache', async () => {
  const { bench, chat } = await start()
  bench.tool('skill', () => sourceFile('skill', 600))
  await chat.play(use('skill'), batch(bench, 'a', 8), ...chatter(14))
  expect([inView(chat, 'skill'), inView(chat, 'a0_')]).toEqual([true, false])
  const { messages } = chat.last
  const next = messages[messages.findIndex(({ text }) => text.includes('skill75(')) + 1]
  expect(next.role).toBe(chat.agent.session.header.version >= 4 ? 'assistant' : 'user')
})

it('keeps what the model read again, and spares its like', async () => {
  const { bench, chat } = await start({ config: { missPriceRatio: 2, retainUnits: 2, flushEverySteps: 4 } })
  await chat.play(...batch(bench, 'ref/a', 2), ...fetches(14))
  expect(inView(chat, 'a0_')).toBe(false)
  await chat.play(
    read('./ref/a0_.ts', { limit: 120 }),
    ...batch(bench, 'ref/b', 1),
    ...batch(bench, 'src/c', 1),
    ...fetches(40, 'n'),
  )
  expect(['a0_', 'b0_', 'c0_'].map((name) => inView(chat, name))).toEqual([true, true, false])
})

it('takes a read that the user has asked for as no sign of need', async () => {
  const { bench, chat } = await start({ config: { missPriceRatio: 2, retainUnits: 2, flushEverySteps: 4 } })
  await chat.play(...batch(bench, 'a', 1), ...fetches(14))
  await chat.turn(function* () {
    yield* [read('a0_.ts'), ...fetches(14, 'n')]
  }, 'Read a0_.ts in full.')
  expect(inView(chat, 'a0_')).toBe(false)
})

it('releases what was fetched again once the window is tight', async () => {
  const config = { retainUnits: 1, flushEverySteps: 1, flushChars: 1000 }
  const { chat } = await start({ contextWindow: 20_000, config })
  await chat.play(...fetches(12), ...fetches(12).map((_, i) => use('recall_context', { call_id: `call_${i + 1}` })))
  expect(chat.last.text.length).toBeLessThan(4 * 0.8 * 20_000)
})

it('levels off over 3,000 calls, as old placeholders merge and shrink', async () => {
  const { chat } = await start({ packages: [] })
  const step = (i) => Array.from({ length: 15 }, (_, j) => use('fetch', { name: `s${i}x${j}_`, lines: 12 }))
  await chat.play(...Array.from({ length: 200 }, (_, i) => step(i)))
  const left = chat.requests.map(({ messages }) => messages.filter(({ text }) => text.startsWith('[tool context')))
  expect(Math.max(...left.map(({ length }) => length))).toBeLessThan(40)
  expect(Math.max(...left.map((all) => all.map(({ text }) => text).join('').length))).toBeLessThan(15_000)
  const peak = (from, to) => Math.max(...chat.requests.slice(from, to).map(({ text }) => text.length))
  expect(peak(100)).toBeLessThan(1.1 * peak(0, 100))
  const [found] = await chat.play(use('recall_context', { query: 'S0X3_7(' }))
  expect(found.result).toContain('id call_4:')
})
