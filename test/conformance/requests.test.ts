import { Bench, hostHas, ScriptedAdapter, use } from '@dsh-lean-loop/testkit'
import { HttpModel, inOrder } from '@dsh-lean-loop/testkit/real'
import { expect, it, onTestFinished, vi } from 'vitest'
import { mountProbe, notice, probe, releaseFirstUnit } from './probe.ts'

/** DeepSeek's adapter takes a changed system prompt as a later message, where the host can do that. */
function takePromptUpdatesInHistory() {
  const { resolveModel } = ScriptedAdapter.prototype
  const spy = vi.spyOn(ScriptedAdapter.prototype, 'resolveModel').mockImplementation(async function (...args) {
    return { ...(await resolveModel.apply(this, args)), systemPromptUpdate: 'in-history' }
  })
  onTestFinished(() => spy.mockRestore())
}

it.each([true, false])(
  'headPending says whether the next replacement changes the first message (prompt changed: %s)',
  async (changed) => {
    takePromptUpdatesInHistory()
    const { bench, hooks, chat, agent } = await probe({ packages: [] })
    bench.tool('look', () => 'Seen.')
    await chat.play(use('look'))
    if (changed) bench.ctx.systemPrompt.section({ name: 'plan', order: 9000, text: 'Only plan from now on.' })
    await chat.play()
    expect(chat.last.text.includes('Only plan')).toBe(changed)
    const [pending, head] = [agent.history.headPending, chat.last.messages[0].text]

    releaseFirstUnit(hooks)
    await chat.play()
    expect(pending).toBe(chat.last.messages[0].text !== head)
    expect(agent.history.headPending).toBe(false)
  },
)

it("mergesUserTurns says whether DeepSeek's adapter sends a notice in one message with the result before it", async () => {
  await using model = await HttpModel.start(inOrder(use('look')))
  const bench = await Bench.forTest({ packages: [] })
  vi.stubEnv('DSH_HOME', bench.cwd).stubEnv('DEEPSEEK_API_KEY', 'scripted')
  onTestFinished(() => void vi.unstubAllEnvs())
  await bench.use(hostHas('llm-deepseek-api-key') ? 'llm-deepseek-api-key' : 'llm-deepseek', { baseURL: model.url })
  bench.tool('look', () => 'The result.')
  const hooks = await mountProbe(bench)
  hooks.afterCall(() => notice('The notice.'))
  const chat = await bench.chat({ provider: 'deepseek-official' })
  await chat.play()

  const lastSent = JSON.stringify(model.requests[1].body.messages.at(-1))
  expect(lastSent).toContain('The notice.')
  expect(hooks.agentOf(chat.agent.session.id).history.mergesUserTurns).toBe(lastSent.includes('The result.'))
})

it('summaryThreshold is the size at which the host starts to summarise', async () => {
  const { bench, chat, agent } = await probe({ packages: ['compaction-basic'], contextWindow: 200_000 })
  bench.tool('look', () => 'word '.repeat(8000))
  const sizes: number[] = []
  const measure = (_step, next) => {
    sizes.push(bench.ctx.tokenMeter.measure(chat.agent.session).totalTokens)
    return next()
  }
  bench.ctx.on('agent/pre-step', measure, { prepend: true })
  await chat.turn(function* () {
    while (sizes.length < 25 && !chat.last.text.includes('A summary.')) yield use('look')
  })
  expect(sizes.at(-2)).toBeLessThan(agent.history.summaryThreshold)
  expect(sizes.at(-1)).toBeGreaterThanOrEqual(agent.history.summaryThreshold)
  expect(chat.last.text).toContain('A summary.')
})

it("guidance comes after the host's own for its tools", async () => {
  const { hooks, chat } = await probe()
  hooks.guidance('The guidance of the probe.')
  await chat.play()
  expect(chat.last.messages[0].text).toMatch(/Use the read tool.*The guidance of the probe\.$/s)
})
