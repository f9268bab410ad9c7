import {
  type Block,
  blocksOf,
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
import { z } from 'zod'
import type { Call, LogEvent, Prompt, Recording, Step, Summary } from '../recording.ts'
import { checkLimit } from './limits.ts'

interface OpenStep extends Step {
  readonly seq: number
  readonly calls: Call[]
}

/** What has come since the last reply. */
interface Arrivals {
  readonly prompts: Prompt[]
  readonly switches: LogEvent[]
  summary?: Summary
}

const Tools = z.array(
  z.object({ name: z.string(), parameters: z.object({ properties: z.looseObject({}).optional() }).optional() }),
)

/** A provider that counts nothing reports zeros. */
const Counted = z.object({
  promptTokens: z.number().positive(),
  cachedTokens: z.number().nonnegative().optional(),
  outputTokens: z.number().nonnegative(),
})

/**
 * Turns a session's events into steps, with core's `SessionHistory` between it and the differences of the formats.
 * The host's summaries stay. Every other change to the view, an offload above all, is undone.
 */
export class Transcriber {
  readonly #history: SessionHistory
  readonly #steps: OpenStep[] = []
  /** For each message, by seq, the step that it belongs to or follows. */
  readonly #stepAt = new Map<number, number>()
  readonly #tools = new Map<string, readonly string[]>()
  #turn = 0
  #arrivals: Arrivals = { prompts: [], switches: [] }
  #nested: LogEvent[] = []
  #summarising = false
  #headPending = false

  constructor(session: Session) {
    this.#history = new SessionHistory(session)
  }

  readonly hasCall = (handle: string): boolean => this.#history.call(handle) !== undefined

  /** Takes the event that has just been added to the session's log. */
  read(event: SessionEvent): void {
    const known = this.#history.entries.length
    this.#summarising ||= (event.type as string) === 'compaction/summary'
    if (event.type === 'request/header') this.#noteTools(event)
    if (event.type === 'system/message' || event.type === 'developer/message') this.#noteSystemMessage(event)
    for (const entry of this.#history.sync().entries.slice(known)) this.#note(entry, event)
    if (event.surfaceOp === 'append') this.#stepAt.set(event.seq, this.#steps.length)
    checkLimit('messages', this.#stepAt.size)
  }

  /** Steps before `forkSeq` are the parent's. */
  finish(forkSeq: number): Pick<Recording, 'steps' | 'tools'> {
    return { tools: this.#tools, steps: this.#steps.map(({ seq, ...step }) => ({ ...step, inherited: seq < forkSeq })) }
  }

  #note(entry: Entry, event: SessionEvent): void {
    if (entry.type === 'turn') this.#turn++
    else if (entry.type === 'rewrite') this.#noteRewrite(entry)
    else if (entry.type === 'nested') this.#nested.push(event as LogEvent)
    else if (entry.type === 'reply' && event.type === 'assistant/message') this.#noteReply(entry.reply, event)
    else if (entry.type === 'result' && event.type === 'tool/result') this.#noteResult(entry.call, event)
    else if (event.type === 'user/message') this.#notePrompt(event.data, sourceOf(event.data))
    else if (entry.type === 'news') this.#arrivals.switches.push(event as LogEvent)
  }

  #noteTools({ data }: SessionEvent<'request/header'>): void {
    for (const { name, parameters } of Tools.parse(data.header.tools ?? [])) {
      this.#tools.set(name, Object.keys(parameters?.properties ?? {}))
    }
  }

  /** The first is the head. A later one is a change that the host has put at the end, to spare the cache. */
  #noteSystemMessage({ surfaceOp, data }: SessionEvent<'system/message' | 'developer/message'>): void {
    if (surfaceOp === 'append' && this.#steps.length > 0) this.#notePrompt(data.message, 'system')
  }

  #notePrompt(message: Message, source: string): void {
    this.#arrivals.prompts.push({ text: contentOf(message), source })
  }

  #noteReply({ text, time, calls, request }: Reply, { seq, data }: SessionEvent<'assistant/message'>): void {
    const { headChars, headPending, mergesUserTurns, summaryThreshold, view } = this.#history
    const [first] = view.nodes
    const host = {
      headChars: headChars + (first?.role === 'system' ? first.chars : 0),
      defersHeadChange: headPending && !this.#headPending,
      mergesUserTurns,
      summaryThreshold,
    }
    const { provider, model } = request.route
    this.#steps.push({
      seq,
      number: this.#steps.length + 1,
      turn: this.#turn,
      route: { provider: provider || 'unknown', model: model || 'unknown' },
      host,
      ...this.#arrivals,
      time,
      usage: Counted.safeParse(request.usage).data,
      reasoning: data.message.content.map((block) => (block.type === 'reasoning' ? block.text : '')).join(''),
      text,
      calls: [],
    })
    this.#arrivals = { prompts: [], switches: [] }
    this.#headPending = headPending
    checkLimit('steps', this.#steps.length)
    checkLimit('calls in one step', calls.length)
  }

  /** A call joins its step with its result, so one that a crash left unanswered is dropped. */
  #noteResult({ name, raw }: LoggedCall, { time, data: { message, error } }: SessionEvent<'tool/result'>): void {
    const outcome = { result: contentOf(message), isError: isError(message), errorCode: error?.code, time }
    this.#steps.at(-1)?.calls.push({ name, arguments: raw, ...outcome, nested: this.#nested.splice(0) })
  }

  #noteRewrite({ node, removed }: Entry & { type: 'rewrite' }): void {
    const through = this.#stepAt.get(removed.at(-1)?.seq ?? -1) ?? 0
    this.#stepAt.set(node.seq, through)
    if (this.#summarising) this.#arrivals.summary = { text: contentOf(node.message), through }
    this.#summarising = false
  }
}

const contentOf = (message: Message): string => blocksOf(message).map(blockText).join('\n')

/** An image becomes text of the same price, which differs when the image does. */
const blockText = (block: Block): string =>
  block.text ?? JSON.stringify(block).padEnd(block.type === 'image' ? IMAGE_CHARS : 0)
