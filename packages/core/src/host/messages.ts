import { randomUUID } from 'node:crypto'
import type { Notice } from '../types.ts'
import type { Block, Message, Session } from './types.ts'

const HUMAN_SOURCES = new Set(['user', 'user-question-reply'])
const NEWS_SOURCES = new Set([
  'agent-message',
  'coordinator',
  'schedule',
  'subagent-report',
  'subagent-settled',
  'tool-jobs',
])

/** Who wrote a message. 0.1 spells a plugin `{ kind: 'plugin', plugin }`; 0.2 puts the name in `kind`. */
export const sourceOf = ({ source }: Message): string => source.plugin ?? source.kind.replace(/^plugin:/, '')

export const isHuman = (message: Message): boolean => HUMAN_SOURCES.has(message.source.kind)

export const isNews = (message: Message): boolean => NEWS_SOURCES.has(sourceOf(message))

export const isRepeatReminder = (message: Message): boolean => sourceOf(message) === 'repeat-tool-reminder'

/** Whether a message is advice on the last calls, from these plugins or the host, and of no use in a later turn. */
export const isAdvice = (message: Message): boolean =>
  isRepeatReminder(message) || sourceOf(message).startsWith('loop-')

/** A message's blocks, without the wrapper that 0.1 puts around a tool result. */
export const blocksOf = ({ content }: Message): readonly Block[] => content[0]?.content ?? content

export const isError = (message: Message): boolean => message.isError ?? message.content[0]?.isError ?? false

export const textOf = (blocks: readonly Block[]): string =>
  blocks.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')

export function toMessage(session: Session, { source, summary, text }: Notice): Message {
  const writer = session.header.version >= 4 ? { kind: `plugin:${source}` } : { kind: 'plugin', plugin: source }
  return {
    id: randomUUID(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...writer, form: 'notice', summary },
  }
}
