import type { Message, Protocol } from './types.ts'

type Content = string | Block[]

type Block =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string }
  | { type: 'tool_use'; id: string; name: string; input: Record<string, unknown> }
  | { type: 'tool_result'; tool_use_id: string; content?: Content }

interface Turn {
  role: 'system' | 'user' | 'assistant'
  content: Content
}

interface WireRequest {
  system?: Content
  messages: Turn[]
  tools?: { name: string }[]
}

/** What DSH 0.2 speaks to DeepSeek, and any DSH to an Anthropic-compatible endpoint. */
export const messages: Protocol = {
  parse(body) {
    const { system = '', messages: turns, tools = [] } = body as WireRequest
    return {
      tools: tools.map((tool) => tool.name),
      messages: [{ role: 'system', text: plainText(system) }, ...turns.flatMap(toMessages)],
    }
  },

  *stream({ reasoning, text, calls, cut, usage }) {
    const counts = { input_tokens: usage.miss, cache_read_input_tokens: usage.hit }
    yield event('message_start', {
      message: { id: 'msg', type: 'message', role: 'assistant', content: [], usage: { ...counts, output_tokens: 0 } },
    })
    let index = 0
    if (reasoning) yield* block(index++, { type: 'thinking', thinking: '' }, thinkingDeltas(reasoning))
    if (text) yield* block(index++, { type: 'text', text: '' }, textDeltas(text))
    for (const { id, name, raw } of calls) {
      yield* block(index++, { type: 'tool_use', id, name, input: {} }, [
        { type: 'input_json_delta', partial_json: raw },
      ])
    }
    const ordinaryEnd = calls.length > 0 ? 'tool_use' : 'end_turn'
    yield event('message_delta', {
      delta: { stop_reason: cut ? 'max_tokens' : ordinaryEnd },
      usage: { ...counts, output_tokens: usage.output },
    })
    yield event('message_stop')
  },
}

/** On the wire, neighbouring results and user messages share one turn. Each comes out as a message of its own. */
function toMessages({ role, content }: Turn): Message[] {
  if (role === 'assistant') {
    const uses = blocksOf(content).filter((part) => part.type === 'tool_use')
    return [{ role, text: plainText(content), calls: uses.map(({ id, name, input }) => ({ id, name, args: input })) }]
  }
  return blocksOf(content).map((part) =>
    part.type === 'tool_result'
      ? { role: 'tool', text: plainText(part.content ?? ''), callId: part.tool_use_id }
      : { role, text: plainText([part]) },
  )
}

function blocksOf(content: Content): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

function plainText(content: Content): string {
  return blocksOf(content)
    .map((part) => (part.type === 'text' ? part.text : ''))
    .join('')
}

function* thinkingDeltas(pieces: Iterable<string>) {
  for (const thinking of pieces) yield { type: 'thinking_delta', thinking }
  yield { type: 'signature_delta', signature: 'signed' }
}

function* textDeltas(pieces: Iterable<string>) {
  for (const text of pieces) yield { type: 'text_delta', text }
}

function* block(index: number, start: Block, deltas: Iterable<object>) {
  yield event('content_block_start', { index, content_block: start })
  for (const delta of deltas) yield event('content_block_delta', { index, delta })
  yield event('content_block_stop', { index })
}

function event(type: string, data?: object): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}`
}
