// Reads a session's events of any DSH version without core's help, so that the two can be compared.

const sourceOf = ({ source }) => source.plugin ?? source.kind.replace('plugin:', '')

export const isReplacement = ({ surfaceOp = 'append' }) => surfaceOp !== 'append'

export const isPlaceholder = (event) => event.type === 'user/message' && sourceOf(event.data) === 'context-offload'

export const textOf = (blocks) => blocks.flatMap(({ text }) => text ?? []).join('\n')

/** Every answered call, with the seq of its reply and its first result. */
export function callsOf(events) {
  const calls = []
  for (const event of events) {
    const { message } = event.data
    if (event.type === 'assistant/message') {
      const blocks = message.content.filter(({ type }) => type === 'tool-call')
      calls.push(...blocks.map((block) => ({ ...block, seq: event.seq })))
    } else if (event.type === 'tool/result' && !isReplacement(event)) {
      const { content, isError } = message.role === 'tool' ? message : message.content[0]
      calls.findLast(({ id }) => id === message.source.callId).result = { content, isError }
    }
  }
  return calls.filter(({ result }) => result)
}

/** The calls that placeholders stand for, each with the id that its placeholder shows. */
export function offloadedCalls(events) {
  const calls = callsOf(events)
  return events.filter(isPlaceholder).flatMap(({ seq, data, sourceEventSeqs }) => {
    const handles = Array.from(textOf(data.content).matchAll(/^- .*, id (\S+)$/gm), ([, handle]) => handle)
    const removed = calls.filter((call) => sourceEventSeqs.includes(call.seq))
    return removed.map((call, n) => ({ ...call, handle: handles[n], offloadedAt: seq }))
  })
}
