// Reads a session's events of any DSH version without core's help, so that the two can be compared.

const sourceOf = ({ source }) => source.plugin ?? source.kind.replace('plugin:', '')

export const isReplacement = ({ surfaceOp = 'append' }) => surfaceOp !== 'append'

export const isPlaceholder = (event) => event.type === 'user/message' && sourceOf(event.data) === 'context-offload'

export const textOf = (blocks) => blocks.flatMap(({ text }) => text ?? []).join('\n')

/** A tool message's content and error flag. */
export const resultOf = (message) => (message.role === 'tool' ? message : message.content[0])

const replacesResultWith = (start) => (event) =>
  event.type === 'tool/result' && isReplacement(event) && textOf(resultOf(event.data.message).content).startsWith(start)

export const isFold = replacesResultWith('[folded')

/** A placeholder for one result, whose call stays in view. */
export const isStub = replacesResultWith('[tool context offloaded')

export const PRUNED = 'tool result middle pruned'

/** The host's pruner has cut a result. */
export const isPruning = (event) => isReplacement(event) && JSON.stringify(event.data).includes(PRUNED)

/** Every answered call, with the id that the model is shown, the seq of its reply, and its first result. */
export function callsOf(events) {
  const calls = []
  for (const event of events) {
    const { message } = event.data
    if (event.type === 'assistant/message') {
      const blocks = message.content.filter(({ type }) => type === 'tool-call')
      const said = textOf(message.content.filter(({ type }) => type === 'text'))
      for (const block of blocks) {
        const uses = calls.filter(({ id }) => id === block.id).length
        calls.push({ ...block, said, handle: uses > 0 ? `${block.id}#${uses + 1}` : block.id, seq: event.seq })
      }
    } else if (event.type === 'tool/result' && !isReplacement(event)) {
      const { content, isError } = resultOf(message)
      const call = calls.findLast(({ id }) => id === message.source.callId)
      Object.assign(call, { result: { content, isError }, resultSeq: event.seq })
    }
  }
  return calls.filter(({ result }) => result)
}

/** The calls that placeholders and stubs stand for, each with the event that took it out of view. */
export function offloadedCalls(events) {
  const calls = callsOf(events)
  return [
    ...events
      .filter(isPlaceholder)
      .flatMap((by) => calls.filter(({ seq }) => by.sourceEventSeqs.includes(seq)).map((call) => ({ ...call, by }))),
    ...shortenedCalls(events, isStub),
  ]
}

/** The calls whose result was replaced by an event that passes `test`. */
export function shortenedCalls(events, test) {
  const calls = callsOf(events)
  const firstOf = (event) => (isReplacement(event) ? firstOf(events[event.sourceEventSeqs[0]]) : event)
  return events.filter(test).map((by) => ({ ...calls.find(({ resultSeq }) => resultSeq === firstOf(by).seq), by }))
}
