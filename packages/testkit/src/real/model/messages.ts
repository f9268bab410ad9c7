import type { Message, Protocol } from './types.ts'

type Content = string | Block[]

type Block =
  | { type: 'text'; text: string }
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

  *stream({ text, calls, usage }) {
    const counts = { input_tokens: usage.miss, cache_read_input_tokens: usage.hit, output_tokens: usage.output }
    yield event('message_start', {
      message: { id: 'msg', type: 'message', role: 'assistant', content: [], usage: counts },
    })
    if (calls.length === 0) yield* block(0, { type: 'text', text: '' }, { type: 'text_delta', text })
    for (const [index, { id, name, args }] of calls.entries()) {
      const delta = { type: 'input_json_delta', partial_json: JSON.stringify(args) }
      yield* block(index, { type: 'tool_use', id, name, input: {} }, delta)
    }
    yield event('message_delta', { delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage: counts })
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

function* block(index: number, start: Block, delta: object) {
  yield event('content_block_start', { index, content_block: start })
  yield event('content_block_delta', { index, delta })
  yield event('content_block_stop', { index })
}

function event(type: string, data?: object): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}`
}
