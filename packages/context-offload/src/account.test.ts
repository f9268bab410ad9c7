import { historyOf, reportOn } from '@dsh-lean-loop/core'
import { Bench, sourceFile, use } from '@dsh-lean-loop/testkit'
import { expect, it } from 'vitest'
import plugin, { savingsOf } from './index.ts'

const EAGER = { missPriceRatio: 1, retainUnits: 2, flushEverySteps: 6 }
const OUTPUT_TOKENS = 50
const PRICES = {
  'deepseek-flash': { hit: 0.006, miss: 0.3, output: 1.2 },
  'claude-sonnet-5': { hit: 0.2, miss: 2.5, output: 10, missesWhole: true },
}

/** Plays `script` against a provider that counts and bills by itself, with the plugin or, given no config, without. */
async function play(script, config, model = 'deepseek-flash') {
  const bench = await Bench.forTest({ packages: [] })
  bench.tool('fetch', ({ name }) => sourceFile(name, 150))
  if (config) await bench.ctx.plugin(plugin, config)
  const chat = await bench.chat({ model })
  const price = PRICES[model] ?? PRICES['deepseek-flash']
  let dollars = 0
  const billed = (move) => {
    const [before = [], now] = [-2, -1].map((at) => chat.requests.at(at)?.messages.map(({ text }) => text))
    const changed = now.findIndex((text, at) => text !== before[at])
    const shared = price.missesWhole && changed < before.length ? 0 : changed
    const [hit, missed] = [now.slice(0, shared), now.slice(shared)].map((texts) => texts.join('').length >> 2)
    dollars += (hit * price.hit + missed * price.miss + OUTPUT_TOKENS * price.output) / 1e6
    return { ...move, usage: { inputTokens: missed, cacheReadTokens: hit, outputTokens: OUTPUT_TOKENS } }
  }
  await chat.turn(function* () {
    for (const call of script(chat, bench)) yield billed({ calls: [call] })
    yield billed({ text: 'Done.' })
  })
  const { session } = chat.agent
  return { dollars, chat, savings: reportOn(bench.ctx, session).savings, history: historyOf(bench.ctx, session) }
}

const fetch = (name) => use('fetch', { name })
const fetches = (count, tag = 'm') => Array.from({ length: count }, (_, i) => fetch(`${tag}${i}_`))

/** Compares what the report says with two sessions that really ran. */
async function expectTrue(script, config, model = undefined) {
  const [ours, stock] = [await play(script, config, model), await play(script, undefined, model)]
  const { bill, billWithout, parts } = ours.savings
  expect(bill).toBeCloseTo(ours.dollars, 8)
  expect(Math.abs(billWithout / stock.dollars - 1)).toBeLessThan(0.02)
  expect(bill + Object.values(parts).reduce((sum, part) => sum + part)).toBeCloseTo(billWithout, 8)
  return ours
}

it.each(Object.keys(PRICES))('tells what offload saves on %s, in dollars', async (model) => {
  const { savings, chat, history } = await expectTrue(() => fetches(100), {}, model)
  expect(savings).toMatchObject({ currency: 'USD', parts: { folding: 0, refetching: 0, refusals: 0 } })
  expect(savings.bill / savings.billWithout).toBeLessThan(0.95)
  expect(savings.output).toBeCloseTo((101 * OUTPUT_TOKENS * PRICES[model].output) / 1e6, 8)
  expect(savings.context).toHaveLength(chat.requests.length)
  expect(savings.context.at(-1).tokens).toBeLessThan(savings.context.at(-1).tokensWithout / 2)
  if (model === 'deepseek-flash') expect(savingsOf(history)).toEqual(savings)
})

it('tells what a fixed schedule costs, at the real price of a miss', async () => {
  const { chat } = await expectTrue(() => fetches(20), { ...EAGER, retainUnits: 6 })
  expect((await chat.command('/lean')).text).toMatch(/^Has cost about/)
})

it('tells folding apart, and lists each fold', async () => {
  const { savings, chat } = await expectTrue(() => [...fetches(4), ...fetches(4)], {})
  expect(savings.parts.folding / savings.billWithout).toBeGreaterThan(0.3)
  expect((await chat.command('/lean')).text).toContain('4 results folded')
})

it.each([
  ['recalls', (_name, id) => use('recall_context', { call_id: id })],
  ['repeats', fetch],
])('charges for what the model %s because it has left the view', async (_how, again) => {
  const script = function* (chat) {
    yield* fetches(12)
    for (let i = 0; i < 3; i++) if (!chat.last.text.includes(`m${i}_75(`)) yield again(`m${i}_`, `call_${i + 1}`)
    yield* fetches(3, 'n')
  }
  const { savings } = await expectTrue(script, EAGER)
  expect(savings.parts.refetching / savings.billWithout).toBeLessThan(-0.15)
})

it('charges for a step that was refused', async () => {
  const refusal = { code: 'TOOL_REQUIRED', message: 'No.', nextAction: 'Go on.', retryable: true }
  const script = function* (chat, { ctx }) {
    ctx.on('tools/pre-execute', async ({ arguments: { name } }, next) =>
      name === 'refused' ? { kind: 'deny', reason: JSON.stringify(refusal) } : next(),
    )
    yield* fetches(5)
    if (chat.last.tools.includes('recall_context')) yield* Array(5).fill(fetch('refused'))
  }
  const { savings } = await expectTrue(script, {})
  expect(savings.parts.refusals / savings.billWithout).toBeLessThan(-0.1)
})

it('names no currency where the price is a guess', async () => {
  expect((await play(() => fetches(1), {}, 'mystery')).savings).not.toHaveProperty('currency')
})
