import type { Call, Message } from './types.ts'

/**
 * The calls of a conversation, each with its result. Like the real service, it accepts results only directly after the
 * assistant message that made the calls, one for each.
 */
export function pairedCalls(messages: Message[]): Call[] {
  const paired: Call[] = []
  let waiting: Call[] = []
  for (const message of messages) {
    if (message.role === 'tool') {
      const call = waiting.find(({ id }) => id === message.callId)
      if (!call) throw new Error(`the tool result ${message.callId} follows no call with that id`)
      paired.push({ ...call, result: message.text })
      waiting = waiting.filter((other) => other !== call)
    } else if (waiting.length > 0) {
      break
    } else if (message.role === 'assistant') {
      waiting = message.calls
    }
  }
  if (waiting[0]) throw new Error(`the tool call ${waiting[0].id} is not followed by its result`)
  return paired
}
