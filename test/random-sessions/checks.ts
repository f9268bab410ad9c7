// What must hold of any session. That requests pair calls with results is checked by the scripted model itself.
import { expect } from 'vitest'
import {
  callsOf,
  isFold,
  isPlaceholder,
  isPruning,
  isStub,
  offloadedCalls,
  PRUNED,
  resultOf,
  shortenedCalls,
  textOf,
} from '../log.ts'
import { eventsOf } from '../support.ts'
import { PROTECTED } from './host.ts'
import { RUNAWAY, SCRIPTED_FAILURE } from './player.ts'

const FOLD_TITLE = /^\[folded; whole in recall_context, id (\S+)\]/
const POINTER = /^\[folded .*(shown by|written in) .* above, id (\S+)\]$/gm
const MORE_PAGES = /\n\[\d+ of \d+ characters; call recall_context with offset=(\d+) for more\]$/

export function expectDelivered({ session, inbox }, messageIds) {
  const logged = eventsOf(session).flatMap(({ type, data }) => (type === 'user/message' ? data : []))
  const known = [...logged, ...inbox.nextStep, ...inbox.nextTurn].map(({ id }) => id)
  expect(known.filter((id) => messageIds.includes(id)).sort()).toEqual(messageIds.toSorted())
}

/** A broken invariant of the host ends its turn with an error too. */
export function expectNoStrayError({ ends }) {
  const errors = ends.flatMap(({ error }) => error?.message ?? [])
  expect(
    errors.filter((message) => message !== SCRIPTED_FAILURE && !/^(NO_PROGRESS|FAULTY_REPLY):/.test(message)),
  ).toEqual([])
}

/** The context ring is a running sum, which a wrongly priced replacement puts off for good. */
export function expectTrueMeter({ tokenMeter, sessionProjections }, session) {
  const messages = session.deriveMessages().filter(({ role }) => role !== 'system')
  const tokens = messages.reduce((sum, message) => sum + tokenMeter.estimateMessage(message), 0)
  expect(sessionProjections.snapshot(session).values.contextBreakdown.messageTokens).toBe(tokens)
}

export function expectOnlyUnprotectedUnitsOffloaded(events) {
  const removed = events.filter(isPlaceholder).flatMap(({ sourceEventSeqs }) => sourceEventSeqs)
  for (const event of removed.map((seq) => events[seq])) {
    if (!isPlaceholder(event)) expect(event.type).toMatch(/^(assistant\/message|tool\/result)$/)
  }

  const toDoLists = callsOf(events).filter(({ name, result }) => name === 'todo_write' && !result.isError)
  for (const { name, seq, handle, by } of [...offloadedCalls(events), ...shortenedCalls(events, isFold)]) {
    expect(PROTECTED).not.toContain(name)
    if (isPlaceholder(by)) expect(seq).not.toBe(toDoLists.findLast((list) => list.seq < by.seq)?.seq)
    expect(JSON.stringify(by.data)).toContain(`, id ${handle}`)
  }
}

/**
 * `requests` are those of one session, each with the length that the log had when it was sent. Only a flush or the
 * host's compaction may change what was sent, and `mayFlush` is false on a model that binds its reasoning to it.
 */
export function expectStablePrefix(requests, events, mayFlush) {
  const isFlush = (event) => isPlaceholder(event) || isStub(event)
  for (const [n, request] of requests.entries()) {
    const before = requests[n - 1] ?? request
    const between = events.slice(before.seq, request.seq)
    expect(request.head).toBe(before.head)
    if (!mayFlush) expect(between.filter(isFlush)).toEqual([])
    if (between.some((event) => isFlush(event) || isPruning(event) || event.type === 'compaction/summary')) continue
    expect(request.messages.slice(0, before.messages.length)).toEqual(before.messages)
  }
}

/** In every request, a fold points only at results that stand before it, and keeps a command's errors and exit code. */
export function expectTrueFolds(requests, events) {
  const calls = new Map(callsOf(events).map((call) => [call.handle, call]))
  for (const { messages } of requests) {
    const results = messages
      .filter(({ source }) => source.kind === 'tool')
      .map((message) => ({ id: message.source.callId, text: textOf(resultOf(message).content) }))
    for (const [n, { text }] of results.entries()) {
      const call = calls.get(FOLD_TITLE.exec(text)?.[1])
      if (!call || text.includes(PRUNED)) continue
      const pointers = Array.from(text.matchAll(POINTER), ([, verb, handle]) => ({ verb, handle }))
      for (const { verb, handle } of pointers) {
        const sources = results.slice(0, n).filter(({ id }) => id === calls.get(handle).id)
        const isWhole = ({ text }) => !text.includes(PRUNED) && !text.startsWith('[tool context offloaded')
        expect(verb === 'shown by' ? sources.filter(isWhole) : sources, `the source of ${call.handle}`).not.toEqual([])
      }
      const due = textOf(call.result.content).match(/^(?:error: .*|\[exit code: \d+\])$/gm) ?? []
      for (const line of due) expect(text).toContain(line)
    }
  }
}

/** A reply that was thrown away is never sent back. */
export function expectNoRunawaySent(requests) {
  for (const { messages } of requests)
    expect(JSON.stringify(messages)).not.toContain(RUNAWAY.slice(0, 400).replaceAll('\n', '\\n'))
}

export async function expectExactRecall(ctx, agent) {
  const events = eventsOf(agent.session)
  for (const { handle, name, arguments: raw, said, result } of [
    ...offloadedCalls(events),
    ...shortenedCalls(events, isFold),
  ]) {
    const { text, images } = await recallAllPages(ctx, agent, handle)
    expect(text).toBe(`${said && `you said:\n${said}\n`}${name} arguments:\n${raw}\nresult:\n${textOf(result.content)}`)
    expect(images).toEqual(result.content.filter(({ type }) => type === 'image'))
  }
}

async function recallAllPages({ tools }, agent, handle) {
  const recalled = { text: '', images: [] }
  for (let offset = '0'; offset; ) {
    const call = { callId: 'check', name: 'recall_context', arguments: { call_id: handle, offset: Number(offset) } }
    // On the simulated host `execute` takes only batches.
    const { content } = await tools[tools.executeOne ? 'executeOne' : 'execute']({
      ...call,
      agent,
      signal: new AbortController().signal,
    })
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
