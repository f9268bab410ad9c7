import { Bench, edit, read, sourceFile, use } from '@dsh-lean-loop/testkit'
import { afterEach, expect, it, vi } from 'vitest'
import plugin from './index.ts'

async function start({ config = {}, model = 'deepseek-flash', ...options } = {}) {
  const bench = await Bench.forTest(options)
  bench.tool('fetch', ({ name }) => sourceFile(name, 150))
  await bench.ctx.plugin(plugin, config)
  return { bench, chat: await bench.chat({ model }) }
}

const fetches = (count, tag = 'm') => Array.from({ length: count }, (_, i) => use('fetch', { name: `${tag}${i}_` }))
const size = ({ text }) => text.length

/** The input bill, counted from the requests alone, at 50 for a miss. */
function billOf(requests) {
  return requests.reduce((bill, { messages }, i) => {
    const changed = messages.findIndex(({ text }, at) => text !== requests[i - 1]?.messages[at]?.text)
    return bill + messages.reduce((sum, message, at) => sum + size(message) * (at < changed ? 1 : 50), 0)
  }, 0)
}

afterEach(() => void vi.useRealTimers())

it('keeps the warm cache of a short session', async () => {
  const { chat } = await start()
  await chat.play(...fetches(20))
  expect(chat.prefixBreaks).toBe(0)
})

it('lowers the bill of a long session, by what /lean says', async () => {
  const [on, off] = [await start(), await start({ config: { enabled: false } })]
  for (const { chat } of [on, off]) await chat.play(...fetches(200))
  const saved = 100 * (1 - billOf(on.chat.requests) / billOf(off.chat.requests))
  expect(saved).toBeGreaterThan(30)
  const reported = Number((await on.chat.command('/lean')).text.match(/about ([\d.]+)%/)[1])
  expect(Math.abs(reported - saved)).toBeLessThan(1.5)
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
