// What must hold of any session. That requests pair calls with results is checked by the scripted model itself.
import { expect } from 'vitest'
import { callsOf, isPlaceholder, isReplacement, offloadedCalls, textOf } from '../log.ts'
import { eventsOf } from '../support.ts'
import { PROTECTED } from './host.ts'
import { SCRIPTED_FAILURE } from './player.ts'

const MORE_PAGES = /\n\[\d+ of \d+ characters; call recall_context with offset=(\d+) for more\]$/

export function expectDelivered({ session, inbox }, messageIds) {
  const logged = eventsOf(session).flatMap(({ type, data }) => (type === 'user/message' ? data : []))
  const known = [...logged, ...inbox.nextStep, ...inbox.nextTurn].map(({ id }) => id)
  expect(known.filter((id) => messageIds.includes(id)).sort()).toEqual(messageIds.toSorted())
}

/** A broken invariant of the host ends its turn with an error too. */
export function expectNoStrayError({ ends }) {
  const errors = ends.flatMap(({ error }) => error?.message ?? [])
  expect(errors.filter((message) => message !== SCRIPTED_FAILURE && !message.startsWith('NO_PROGRESS'))).toEqual([])
}

/** The context ring is a running sum, which a wrongly priced replacement puts off for good. */
export function expectTrueMeter({ tokenMeter, sessionProjections }, session) {
  const messages = session.deriveMessages().filter(({ role }) => role !== 'system')
  const tokens = messages.reduce((sum, message) => sum + tokenMeter.estimateMessage(message), 0)
  expect(sessionProjections.snapshot(session).values.contextBreakdown.messageTokens).toBe(tokens)
}

export function expectOnlyUnprotectedUnitsOffloaded(events) {
  const removed = events.filter(isPlaceholder).flatMap(({ sourceEventSeqs }) => sourceEventSeqs)
  for (const seq of removed) expect(events[seq].type).toMatch(/^(assistant\/message|tool\/result)$/)

  const toDoLists = callsOf(events).filter(({ name, result }) => name === 'todo_write' && !result.isError)
  for (const { name, seq, offloadedAt } of offloadedCalls(events)) {
    expect(PROTECTED).not.toContain(name)
    expect(seq).not.toBe(toDoLists.findLast((list) => list.seq < offloadedAt)?.seq)
  }
}

/** `requests` are those of one session, each with the length that the log had when it was sent. */
export function expectStablePrefix(requests, events) {
  for (const [n, request] of requests.entries()) {
    const before = requests[n - 1] ?? request
    const between = events.slice(before.seq, request.seq)
    expect(request.head).toBe(before.head)
    if (between.some(isReplacement)) continue
    expect(request.messageIds.slice(0, before.messageIds.length)).toEqual(before.messageIds)
  }
}

export async function expectExactRecall(ctx, agent) {
  for (const { handle, name, arguments: raw, result } of offloadedCalls(eventsOf(agent.session))) {
    const { text, images } = await recallAllPages(ctx, agent, handle)
    expect(text).toBe(`${name} arguments:\n${raw}\nresult:\n${textOf(result.content)}`)
    expect(images).toEqual(result.content.filter(({ type }) => type === 'image'))
  }
}

async function recallAllPages({ tools }, agent, handle) {
  const recalled = { text: '', images: [] }
  for (let offset = '0'; offset; ) {
    const call = { callId: 'check', name: 'recall_context', arguments: { call_id: handle, offset: Number(offset) } }
    const { content } = await tools.execute({ ...call, agent, signal: new AbortController().signal })
    const [{ text }, ...images] = content
    // A recall of a recall can end in the same words, but its offset leads nowhere new.
    const next = MORE_PAGES.exec(text)
    const continues = next && Number(next[1]) === Number(offset) + next.index
    offset = continues ? next[1] : undefined
    recalled.text += continues ? text.slice(0, next.index) : text
    recalled.images.push(...images)
  }
  return recalled
}
