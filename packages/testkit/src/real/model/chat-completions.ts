import { argumentsOf } from './script.ts'
import type { Message, Protocol } from './types.ts'

interface WireMessage {
  role: Message['role']
  content?: string | { text?: string }[] | null
  tool_call_id: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
}

interface WireRequest {
  messages: WireMessage[]
  tools?: { function: { name: string } }[]
}

/** What DSH 0.1 speaks to DeepSeek, and any DSH to an OpenAI-compatible endpoint. */
export const chatCompletions: Protocol = {
  parse(body) {
    const { messages, tools = [] } = body as WireRequest
    return { tools: tools.map((tool) => tool.function.name), messages: messages.map(toMessage) }
  },

  *stream({ reasoning = [], text = [], calls, cut, usage }) {
    yield chunk({ role: 'assistant', content: '' })
    for (const piece of reasoning) yield chunk({ reasoning_content: piece })
    for (const piece of text) yield chunk({ content: piece })
    for (const [index, { id, name, raw }] of calls.entries()) {
      yield chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: raw } }] })
    }
    const ordinaryEnd = calls.length > 0 ? 'tool_calls' : 'stop'
    yield chunk({}, cut ? 'length' : ordinaryEnd, {
      prompt_tokens: usage.hit + usage.miss,
      prompt_cache_hit_tokens: usage.hit,
      completion_tokens: usage.output,
    })
    yield 'data: [DONE]'
  },
}

function toMessage({ role, content, tool_call_id, tool_calls = [] }: WireMessage): Message {
  const text = Array.isArray(content) ? content.map((part) => part.text).join('') : (content ?? '')
  if (role === 'tool') return { role, text, callId: tool_call_id }
  if (role !== 'assistant') return { role, text }
  const calls = tool_calls.map(({ id, function: used }) => ({ id, name: used.name, args: argumentsOf(used.arguments) }))
  return { role, text, calls }
}

function chunk(delta: object, finish_reason?: string, usage?: object): string {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }], usage })}`
}
