import type { GenerateOptions } from '@deepseek-ai/dsh-llm'
import type { Conversation, Message } from '../real/model/types.ts'

interface Block {
  readonly type: string
  readonly text?: string
  readonly id?: string
  readonly name?: string
  readonly arguments?: string
  readonly content?: readonly Block[]
}

const textOf = (blocks: readonly Block[]): string =>
  blocks.map((block) => (block.type === 'text' ? block.text : textOf(block.content ?? []))).join('')

/** A request of any DSH version, in the shape that the HTTP model gives its scripts. */
export function conversationOf({ system, messages, tools = [] }: GenerateOptions): Conversation {
  const flat = messages.map(({ role, content, source }): Message => {
    const blocks: readonly Block[] = content
    const text = textOf(blocks)
    if (source.kind === 'tool') return { role: 'tool', text, callId: source.callId }
    if (role !== 'assistant') return { role: role === 'user' ? 'user' : 'system', text }
    const uses = blocks.filter(({ type }) => type === 'tool-call')
    return { role, text, calls: uses.map(({ id = '', name = '', arguments: raw }) => ({ id, name, args: { raw } })) }
  })
  return { tools: tools.map(({ name }) => name), messages: system ? [{ role: 'system', text: system }, ...flat] : flat }
}
