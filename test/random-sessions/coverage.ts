import { callsOf, isFold, isPlaceholder, isPruning, isReplacement, isStub, offloadedCalls, textOf } from '../log.ts'

const count = (items, test) => items.filter(test).length

const isOpening = (event, events) =>
  event.type === 'tool/result' &&
  isReplacement(event) &&
  isFold(events[event.sourceEventSeqs[0]]) &&
  !isStub(event) &&
  !isPruning(event)

/** How often a session met each situation that the property is meant to cover. */
export function situationsIn(events, chats) {
  const calls = callsOf(events)
  const offloaded = offloadedCalls(events)
  const ends = events.flatMap(({ type, data }) => (type === 'turn/end' ? data.reason : []))
  const succeeded = (tool) => count(calls, ({ name, result }) => name === tool && !result.isError)
  const sessions = new Set(chats.map(({ agent }) => agent.session.id)).size
  return {
    requests: chats.reduce((sum, { requests }) => sum + requests.length, 0),
    calls: calls.length,
    refusals: count(calls, ({ result }) => textOf(result.content).startsWith('Error: {"code":')),
    recoveries: succeeded('retry_failed_write'),
    stoppedTurns: count(ends, ({ error }) => error?.message.startsWith('NO_PROGRESS')),
    cancelledTurns: count(ends, ({ kind }) => kind === 'aborted'),
    placeholders: count(events, isPlaceholder),
    offloadedCalls: offloaded.length,
    offloadedImages: count(offloaded, ({ name }) => name === 'image'),
    offloadedUnderReusedId: count(offloaded, ({ id, handle }) => id !== handle),
    mergedPlaceholders: count(
      events,
      (event) => isPlaceholder(event) && event.sourceEventSeqs.some((seq) => isPlaceholder(events[seq])),
    ),
    folds: count(events, isFold),
    openedFolds: count(events, (event) => isOpening(event, events)),
    discardedReplies: count(events, ({ data }) => JSON.stringify(data.source ?? '').includes('loop-reply-guard')),
    cutCalls: count(calls, ({ result }) => textOf(result.content).startsWith('Error: OUTPUT_LIMIT')),
    turnsEndedByFaults: count(ends, ({ error }) => error?.message.startsWith('FAULTY_REPLY')),
    summaries: count(events, ({ type }) => type === 'compaction/summary'),
    prunedResults: count(events, isPruning),
    forks: sessions - 1,
    restarts: chats.length - sessions,
  }
}
