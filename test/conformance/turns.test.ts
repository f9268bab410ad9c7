import { use, userMessage } from '@dsh-lean-loop/testkit'
import { expect, it, vi } from 'vitest'
import { notice, probe } from './probe.ts'

const REASON = 'PROBED: the probe stops this turn.'

/** An agent whose first turn is stopped after one call, with advice and other news waiting for that step. */
async function stopped(whileStopping = (_chat) => {}) {
  const { bench, hooks, chat, agent } = await probe({ packages: [] })
  bench.tool('look', () => 'Seen.')
  hooks.afterCall(() => notice('Stale advice.', 'advice'))
  hooks.afterCall(() => notice('Lasting news.'))
  hooks.beforeStep(({ number }) => {
    if (number !== 2) return undefined
    whileStopping(chat)
    return { stop: REASON }
  })
  await chat.play(use('look'))
  return { chat, agent }
}

it('a stop ends the turn with its code, and leaves no advice for the next turn', async () => {
  const { chat, agent } = await stopped()
  expect(chat.ends).toEqual([{ kind: 'error', error: { code: 'PROBED', message: REASON } }])
  expect(agent.history.entries.at(-1)).toEqual({ type: 'turnEnd', error: REASON })

  await chat.turn(function* () {}, 'Carry on.')
  expect(chat.requests).toHaveLength(2)
  expect(chat.notices).toEqual(expect.arrayContaining(['Lasting news.', 'Carry on.']))
  expect(chat.last.text).not.toContain('Stale advice.')
})

it.each([
  ['queues during a stop', (agent, message) => agent.followup(message)],
  ['steers with during a stop', (agent, message) => agent.steer(message)],
  ['sends the moment it is over', (agent, message) => agent.whenIdle().then(() => agent.followup(message))],
])('a message that a person %s is answered', async (_, send) => {
  const { chat } = await stopped(({ agent }) => send(agent, userMessage('Try this.')))
  await vi.waitUntil(() => chat.ends.length >= 2, { timeout: 30_000 })
  expect(chat.ends[1]).toEqual({ kind: 'completed' })
  expect(chat.notices).toContain('Try this.')
  expect(chat.last.text).not.toContain('Stale advice.')
})

it('a notice before a step costs no request, and one at the end of a turn costs one', async () => {
  const { bench, hooks, chat } = await probe({ packages: [] })
  bench.tool('look', () => 'Seen.')
  hooks.beforeStep(({ number }) => (number === 2 ? notice('Before the step.') : undefined))
  await chat.play(use('look'))
  expect([chat.requests.length, chat.notices]).toEqual([2, ['Before the step.']])

  const objections = [notice('Not yet.')]
  hooks.beforeTurnEnd(() => objections.pop())
  await chat.play('Done.')
  expect([chat.requests.length, chat.notices]).toEqual([4, ['Not yet.', 'Before the step.']])
})

it('a reply that is thrown away is never sent back, and its request is made again with the notice', async () => {
  const { hooks, chat } = await probe({ packages: [] })
  const end = ({ text }) => (text === 'Faulty.' ? { retry: notice('Once more.') } : undefined)
  hooks.onReply(() => ({ piece: () => undefined, end }))
  await chat.play('Faulty.', 'Sound.')
  expect(chat.ends).toEqual([{ kind: 'completed' }])
  expect(chat.last.text).toContain('Once more.')
  expect(chat.last.text).not.toContain('Faulty.')
})
