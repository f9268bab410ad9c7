import { ToolCall } from './call.ts'
import { digest } from './fingerprint.ts'
import { blocksOf, isError, isHuman, isNews, sourceOf, textOf } from './host/messages.ts'
import { toResult } from './host/results.ts'
import { eventAt, mergesUserTurns, spanOf, summaryThreshold } from './host/session.ts'
import type { Block, Message, RequestHeader, Session, SessionEvent } from './host/types.ts'
import { Logged } from './logged-call.ts'
import type { Entry, LoggedCall, Node, Reply, Route } from './types.ts'
import { IMAGE_CHARS, View, type ViewNode } from './view.ts'

/**
 * A session's log, read once and kept as plain entries. It holds references to the host's messages, never copies.
 * All that a rule derives from it is the same in a live, resumed or forked session.
 */
export class History {
  readonly entries: Entry[] = []
  readonly view = new View()
  lastReply?: Reply
  turnsEnded = 0
  /** False from `/lean off` until `/lean on`. */
  refusalsOn = true
  /** Whether a system or tool change sits in the history, which the next replacement moves to the head. */
  headPending = false

  readonly #session: Session
  readonly #calls = new Map<string, Logged>()
  readonly #uses = new Map<string, number>()
  #next = 0
  #open: readonly Logged[] = []
  #head = { chars: 0, digest: '', config: { provider: '', model: '' } as RequestHeader['config'] }
  #sentHead = ''
  #selected?: Route
  #contextWindow?: number
  #finish?: string

  constructor(session: Session) {
    this.#session = session
  }

  /** Reads the events that were appended since the last time. It never skips one, so no rule acts on half a log. */
  sync(): this {
    for (; this.#next < this.#session.seq; this.#next++) {
      const event = eventAt(this.#session, this.#next)
      if (!event) throw new Error('this DSH version gives no way to read the session log')
      this.#read(event)
    }
    return this
  }

  call(handle: string): LoggedCall | undefined {
    return this.#calls.get(shorten(handle))
  }

  /** The call of the newest reply that has this id and no result yet. */
  pending(id: string | undefined): Logged | undefined {
    return this.#open.find((call) => call.id === id && !call.answer)
  }

  /** The model that the next request goes to, as far as the log tells. */
  get route(): Route {
    return this.#selected ?? this.#head.config
  }

  /** The size of the tool schemas, and of the system prompt where it is not a node of the view. */
  get headChars(): number {
    return this.#head.chars
  }

  /** The context size, in tokens, at which the host starts to summarise. */
  get summaryThreshold(): number {
    const window = this.#contextWindow
    return window ? summaryThreshold(this.#session, window, this.#head.config.maxTokens) : Infinity
  }

  get mergesUserTurns(): boolean {
    return mergesUserTurns(this.#session)
  }

  #read(event: SessionEvent): void {
    switch (event.type) {
      case 'assistant/chunk':
        this.#finish = event.data.chunk.reason?.kind
        break
      case 'assistant/message':
        this.#readReply(event)
        break
      case 'tool/result':
        this.#readResult(event)
        break
      case 'user/message':
        this.#readMessage(event)
        break
      case 'system/message':
      case 'developer/message':
        this.headPending ||= event.surfaceOp === 'append' && this.view.nodes.length > 0
        this.#place(event, toNode(event.seq, 'system', event.data.message))
        break
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        this.#readNested(event)
        break
      case 'request/header':
        this.#readHeader(event)
        break
      case 'request/context':
        this.#contextWindow = event.data.contextWindow
        break
      case 'model/selection':
        this.#selected = event.data
        break
      case 'turn/start':
        this.entries.push({ type: 'turn' })
        break
      case 'turn/end':
        this.turnsEnded++
        break
      case 'command/run':
        if (event.data.name === 'lean') this.refusalsOn = parseSwitch(event.data.args ?? '') ?? this.refusalsOn
        break
      case 'approval/policy':
      case 'plan/mode':
      case 'sandbox/mode':
      case 'working-directory/change':
        this.entries.push({ type: 'news' })
    }
  }

  #readReply(event: SessionEvent<'assistant/message'>): void {
    const { message, usage, stream } = event.data
    const reply = {
      index: (this.lastReply?.index ?? -1) + 1,
      time: event.time,
      text: textOf(message.content),
      calls: [] as Logged[],
      truncated: (stream?.at(-1)?.chunk?.reason?.kind ?? this.#finish) === 'max-tokens',
      request: {
        route: this.#head.config,
        chars: this.#head.chars + this.view.chars,
        sharedChars: this.#sentHead === this.#head.digest ? this.#head.chars + this.view.sentChars : 0,
        usage: usage && {
          promptTokens: usage.inputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0),
          cachedTokens: usage.cacheReadTokens,
        },
      },
    }
    reply.calls = message.content
      .filter(({ type }) => type === 'tool-call')
      .map((block) => this.#register(block, reply))
    this.view.markSent()
    this.#sentHead = this.#head.digest
    this.#selected = undefined
    this.#open = reply.calls
    this.lastReply = reply
    this.#place(event, toNode(event.seq, 'assistant', message, { reply }))
    this.entries.push({ type: 'reply', reply })
  }

  #register(block: Block, reply: Reply): Logged {
    const id = shorten(block.id ?? '')
    const use = this.#calls.has(id) ? (this.#uses.get(id) ?? 1) + 1 : 1
    if (use > 1) this.#uses.set(id, use)
    const call = new Logged(block, use > 1 ? `${id}#${use}` : id, reply)
    this.#calls.set(call.handle, call)
    return call
  }

  #readResult(event: SessionEvent<'tool/result'>): void {
    const { message, error } = event.data
    const node = toNode(event.seq, 'tool', message)
    const [shortened] = this.#place(event, node)
    const call = shortened ? undefined : this.pending(message.source.callId)
    node.call = call ?? shortened?.call
    if (!call) return
    const result = toResult(call.name, blocksOf(message), isError(message), error?.code)
    call.answer = { node, result }
    this.entries.push({ type: 'result', call, result })
  }

  #readNested({ data }: SessionEvent<'tool/code-dispatch' | 'tool/ptc-dispatch'>): void {
    const call = new ToolCall(data.subCallId, data.name, data.arguments)
    this.pending(data.rootCallId)?.addNested(call)
    this.entries.push({ type: 'nested', call, result: toResult(data.name, data.content, data.isError) })
  }

  #readMessage(event: SessionEvent<'user/message'>): void {
    const source = sourceOf(event.data)
    const replaced = this.#place(event, toNode(event.seq, 'user', event.data, { source }))
    if (replaced.length > 0) return
    if (isHuman(event.data)) this.entries.push({ type: 'human' })
    else this.entries.push(isNews(event.data) ? { type: 'news' } : { type: 'notice', source })
  }

  #readHeader({ data }: SessionEvent<'request/header'>): void {
    const { config, system = '', tools = [] } = data.header
    const head = system + JSON.stringify(tools)
    this.#head = { chars: head.length, digest: digest(config.provider + config.model + head), config }
    if (data.reason === 'series' || data.startsSeries) this.headPending = false
  }

  /** Puts a node where its event says, and returns the nodes that it replaces. */
  #place({ surfaceOp = 'append' }: SessionEvent, node: ViewNode): readonly Node[] {
    if (surfaceOp === 'append') {
      this.view.append(node)
      return []
    }
    const removed = this.view.replace(...spanOf(surfaceOp), node)
    this.entries.push({ type: 'rewrite', node, removed })
    return removed
  }
}

/** Some gateways' ids run to hundreds of characters, or hold ones that cannot stand in a line of text. */
const shorten = (id: string): string => (/^[!-~]{1,80}$/.test(id) ? id : `call_${digest(id).slice(0, 12)}`)

/** The setting that the words after `/lean` ask for, if any. */
export const parseSwitch = (words: string): boolean | undefined => SWITCH.get(words.trim().toLowerCase())

const SWITCH = new Map([
  ['on', true],
  ['off', false],
])

function toNode(seq: number, role: Node['role'], message: Message, { source, reply }: Partial<Node> = {}): ViewNode {
  let chars = 0
  for (const block of blocksOf(message)) {
    chars += block.type === 'image' ? IMAGE_CHARS : (block.text ?? block.arguments ?? '').length
  }
  return { seq, role, message, chars, inView: true, source, reply, call: undefined }
}
