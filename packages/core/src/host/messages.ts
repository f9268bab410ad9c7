import { randomUUID } from 'node:crypto'
import type { Notice } from '../types.ts'
import type { Block, Message, Session } from './types.ts'

const HUMAN_SOURCES = new Set(['user', 'user-question-reply', 'im', 'agent-message'])
/** A message's source takes no members of our own, so a notice's code and call are kept in its summary. */
const SUMMARY = /^(?:([A-Z][A-Z_]+)(?:: |$))?(.*?)(?: \(call (\S+)\))?$/s
const NEWS_SOURCES = new Set(['coordinator', 'schedule', 'subagent-report', 'subagent-settled', 'tool-jobs'])

/** Who wrote a message. 0.1 spells a plugin `{ kind: 'plugin', plugin }`; 0.2 puts the name in `kind`. */
export const sourceOf = ({ source }: Message): string => source.plugin ?? source.kind.replace(/^plugin:/, '')

/** Whether a person wrote a message, or another agent that gives this one its task. */
export const isHuman = (message: Message): boolean => HUMAN_SOURCES.has(message.source.kind)

export const isNews = (message: Message): boolean => NEWS_SOURCES.has(sourceOf(message))

export const isRepeatReminder = (message: Message): boolean => sourceOf(message) === 'repeat-tool-reminder'

/** A message's blocks, without the wrapper that 0.1 puts around a tool result. */
export const blocksOf = ({ content }: Message): readonly Block[] => content[0]?.content ?? content

export const isError = (message: Message): boolean => message.isError ?? message.content[0]?.isError ?? false

export const textOf = (blocks: readonly Block[]): string =>
  blocks.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')

export function toMessage(session: Session, { source, code, summary, text }: Notice, call?: string): Message {
  const label = `${code ? `${code}: ` : ''}${summary}${call ? ` (call ${call})` : ''}`
  const writer = session.header.version >= 4 ? { kind: `plugin:${source}` } : { kind: 'plugin', plugin: source }
  return {
    id: randomUUID(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...writer, form: 'notice', summary: label },
  }
}

/** The reverse of `toMessage`. */
export function toNotice(message: Message): { notice: Notice; call?: string } {
  const [, code, summary = '', call] = SUMMARY.exec(message.source.summary ?? '') ?? []
  return { notice: { source: sourceOf(message), code, summary, text: textOf(message.content) }, call }
}

export const callBlocksOf = ({ content }: Message): Block[] => content.filter(({ type }) => type === 'tool-call')
