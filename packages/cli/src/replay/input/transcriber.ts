import {
  type Block,
  blocksOf,
  charsOf,
  type Entry,
  IMAGE_CHARS,
  isError,
  type LoggedCall,
  type Message,
  type Reply,
  type Session,
  type SessionEvent,
  SessionHistory,
  sourceOf,
} from '@dsh-lean-loop/core'
import {
  type Call,
  DEFAULT_CONTEXT_WINDOW,
  type LogEvent,
  type Prompt,
  type Recording,
  type Step,
  type Summary,
} from '../recording.ts'

interface Draft extends Step {
  readonly seq: number
  readonly calls: Call[]
}

/**
 * Turns a session's events into steps, with core's `SessionHistory` between it and the differences of the formats.
 * The host's summaries stay. Every other change to the view, an offload above all, is undone.
 */
export class Transcriber {
  readonly #log: SessionEvent[] = []
  readonly #history: SessionHistory
  readonly #steps: Draft[] = []
  /** For each message, by seq, the step that it belongs to or follows. */
  readonly #stepAt = new Map<number, number>()
  readonly #tools = new Set<string>()
  #headChars?: number
  #contextWindow?: number
  #turn = 0
  #ahead: { prompts: Prompt[]; switches: LogEvent[]; summary?: Summary } = { prompts: [], switches: [] }
  #nested: LogEvent[] = []
  #summarising = false

  constructor(version: number) {
    const log = this.#log
    // All that `SessionHistory` reads of a session.
    const stored: Partial<Session> = {
      header: { version },
      log,
      get seq() {
        return log.length
      },
    }
    this.#history = new SessionHistory(stored as Session)
  }

  read(event: SessionEvent): void {
    const known = this.#history.entries.length
    this.#log.push(event)
    this.#summarising ||= (event.type as string) === 'compaction/summary'
    if (event.type === 'request/context') this.#contextWindow ??= event.data.contextWindow
    if (event.type === 'request/header') {
      for (const tool of event.data.header.tools ?? []) this.#tools.add((tool as { name: string }).name)
    }
    for (const entry of this.#history.sync().entries.slice(known)) this.#note(entry, event)
    if (event.surfaceOp === 'append') this.#stepAt.set(event.seq, this.#steps.length)
  }

  /** Steps before `forkSeq` are the parent's. */
  finish(forkSeq: number): Omit<Recording, 'id'> {
    return {
      headChars: this.#headChars ?? 0,
      contextWindow: this.#contextWindow ?? DEFAULT_CONTEXT_WINDOW,
      tools: [...this.#tools],
      steps: this.#steps.map(({ seq, ...step }) => ({ ...step, inherited: seq < forkSeq })),
    }
  }

  #note(entry: Entry, event: SessionEvent): void {
    if (entry.type === 'turn') this.#turn++
    else if (entry.type === 'rewrite') this.#noteRewrite(entry)
    else if (entry.type === 'nested') this.#nested.push(event as LogEvent)
    else if (entry.type === 'reply' && event.type === 'assistant/message') this.#noteReply(entry.reply, event)
    else if (entry.type === 'result' && event.type === 'tool/result') this.#noteResult(entry.call, event)
    else if (event.type !== 'user/message') this.#ahead.switches.push(event as LogEvent)
    else this.#ahead.prompts.push({ text: contentOf(event.data), source: sourceOf(event.data) })
  }

  #noteReply({ text, time }: Reply, { seq, data }: SessionEvent<'assistant/message'>): void {
    const { headChars, view } = this.#history
    this.#headChars ??= headChars + charsOf(view.nodes.filter(({ role }) => role === 'system'))
    const reasoning = data.message.content.map((block) => (block.type === 'reasoning' ? block.text : '')).join('')
    const number = this.#steps.length + 1
    this.#steps.push({ seq, number, turn: this.#turn, ...this.#ahead, time, reasoning, text, calls: [] })
    this.#ahead = { prompts: [], switches: [] }
  }

  /** A call joins its step with its result, so one that a crash left unanswered is dropped. */
  #noteResult({ name, raw }: LoggedCall, { data: { message, error } }: SessionEvent<'tool/result'>): void {
    const outcome = { result: contentOf(message), isError: isError(message), errorCode: error?.code }
    this.#steps.at(-1)?.calls.push({ name, arguments: raw, ...outcome, nested: this.#nested.splice(0) })
  }

  #noteRewrite({ node, removed }: Entry & { type: 'rewrite' }): void {
    const through = this.#stepAt.get(removed.at(-1)?.seq ?? -1) ?? 0
    this.#stepAt.set(node.seq, through)
    if (this.#summarising) this.#ahead.summary = { text: contentOf(node.message), through }
    this.#summarising = false
  }
}

const contentOf = (message: Message): string => blocksOf(message).map(blockText).join('\n')

/** An image becomes text of the same price, which differs when the image does. */
const blockText = (block: Block): string =>
  block.text ?? JSON.stringify(block).padEnd(block.type === 'image' ? IMAGE_CHARS : 0)
