import { join } from 'node:path'
import { textOf } from '@dsh-lean-loop/core'
import { hostModule, use, userMessage } from '@dsh-lean-loop/testkit'
import { expect, it } from 'vitest'
import { notice, probe, releaseFirstUnit } from './probe.ts'

const { KNOWN_SESSION_EVENT_TYPES } = await hostModule('session')

const entriesOf = (agent, type: string) => agent.history.entries.filter((entry) => entry.type === type)
const seqsOf = (agent) => agent.history.view.nodes.map(({ seq }) => seq)

async function withEcho() {
  const probed = await probe({ packages: [] })
  probed.bench.tool('echo', ({ word }) => `${word} `.repeat(200))
  return probed
}

it("the view is the host's own, before and after a replacement, and the token meter follows", async () => {
  const { bench, hooks, chat, agent } = await withEcho()
  await chat.play(use('echo', { word: 'first' }), use('echo', { word: 'second' }))
  expect(seqsOf(agent)).toEqual([...chat.agent.session.surface.nodes])

  releaseFirstUnit(hooks)
  await chat.play()
  expect(seqsOf(agent)).toEqual([...chat.agent.session.surface.nodes])
  expect(chat.last.text).toMatch(/Released\..*second /s)
  expect(chat.last.text).not.toContain('first ')
  expect(chat.calls.map(({ id }) => agent.history.call(id).visibility)).toEqual(['gone', 'full'])
  const { contextBreakdown } = bench.ctx.sessionProjections.snapshot(chat.agent.session).values
  const inView = agent.history.view.nodes.filter(({ role }) => role !== 'system')
  const estimate = inView.reduce((sum, { message }) => sum + bench.ctx.tokenMeter.estimateMessage(message), 0)
  expect(contextBreakdown.messageTokens).toBe(estimate)
})

it('a shortened result changes what is sent, and not the log', async () => {
  const { hooks, chat, agent } = await withEcho()
  const [{ id }] = await chat.play(use('echo', { word: 'long' }))
  hooks.betweenSteps(({ history, shorten }) => {
    if (history.call(id).visibility === 'full') shorten(history.call(id).shown, 'Short.')
  })
  await chat.play()
  expect(chat.last.messages.find(({ callId }) => callId === id).text).toBe('Short.')
  expect(agent.history.call(id)).toMatchObject({
    visibility: 'folded',
    answer: { result: { text: 'long '.repeat(200) } },
  })
})

it('a notice and a replacement are stored in a form that the host loads again', async () => {
  const { bench, hooks, chat: unsaved } = await withEcho()
  await unsaved.dispose()
  await bench.use('session-persistence-jsonl', { root: join(bench.cwd, 'sessions') })
  const chat = await bench.chat({ id: 'stored' })
  hooks.afterCall(() => ({ ...notice('Noted.'), code: 'PROBED' }))
  await chat.play(use('echo', { word: 'first' }))
  releaseFirstUnit(hooks)
  await chat.play()
  await bench.ctx.sessions.flush(chat.agent.session)
  await chat.dispose()

  const resumed = await bench.chat({ id: 'stored', resume: true })
  await resumed.play()
  expect(resumed.last.text).toMatch(/Released\.\nNoted\./)
  expect(entriesOf(hooks.agentOf('stored'), 'notice')).toContainEqual(
    expect.objectContaining({ notice: { ...notice('Noted.'), code: 'PROBED' } }),
  )
})

it('a reply has its usage, and says whether the output limit cut it', async () => {
  const { chat, agent } = await withEcho()
  await chat.play({ text: 'Whole.', usage: { inputTokens: 30, cacheReadTokens: 70, outputTokens: 5 } })
  await chat.play({ text: 'Cut', cut: true })
  expect(entriesOf(agent, 'reply').map(({ reply }) => reply)).toMatchObject([
    { truncated: false, request: { usage: { promptTokens: 100, cachedTokens: 70, outputTokens: 5 } } },
    { truncated: true },
  ])
  expect(agent.history.turnsEnded).toBe(2)
})

it.each([
  ['user', true],
  ['im', true],
  ['agent-message', true],
  ['goal', false],
])('a message of kind %s gives the agent a new task: %s', async (kind, isTask) => {
  const { chat, agent } = await withEcho()
  await chat.turn(function* () {}, userMessage('Go on.', { kind }))
  expect(entriesOf(agent, 'human').map(({ node }) => textOf(node.message.content))).toEqual(isTask ? ['Go on.'] : [])
})

it('/lean off is read from the log', async () => {
  const { chat, agent } = await withEcho()
  await chat.command('/lean off')
  expect(agent.history.rulesOn).toBe(false)
})

it.runIf(KNOWN_SESSION_EVENT_TYPES.has('model/selection'))(
  'a model that the user has picked is the route before its first request',
  async () => {
    const { chat, agent } = await withEcho()
    await chat.play()
    expect(agent.history.route).toMatchObject({ provider: 'scripted', model: 'deepseek-flash' })
    // The web UI's model picker writes this event.
    chat.agent.session.append('model/selection', { provider: 'other', model: 'picked' })
    expect(agent.history.route).toMatchObject({ provider: 'other', model: 'picked' })
  },
)
