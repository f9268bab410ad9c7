import { type CallContext, ToolCall } from '../calls/call.ts'
import { fileId } from '../calls/file-id.ts'
import { digest } from '../calls/fingerprint.ts'
import { type Fact, factAt, type Placed } from '../host/log.ts'
import { blocksOf, callBlocksOf, isError, isHuman, isNews, textOf, toNotice } from '../host/messages.ts'
import { toResult } from '../host/results.ts'
import { mergesUserTurns, summaryThreshold } from '../host/session.ts'
import type { Block, RequestHeader, Session } from '../host/types.ts'
import type { Entry, History, Reply, Route, ViewNode } from '../types.ts'
import { LEAN_COMMAND, parseSwitch } from './lean-switch.ts'
import { Logged } from './logged-call.ts'
import { IMAGE_CHARS, type MutableNode, MutableView } from './view.ts'

type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>

/** A session's log, read once and kept as plain entries. It holds references to the host's messages, never copies. */
export class SessionHistory implements History {
  readonly entries: Entry[] = []
  readonly view = new MutableView()
  lastReply?: Reply
  turnsEnded = 0
  rulesOn = true
  headPending = false
  /** What a call that is made now depends on. */
  callContext: CallContext

  readonly #session: Session
  readonly #calls = new Map<string, Logged>()
  readonly #uses = new Map<string, number>()
  #next = 0
  #open: readonly Logged[] = []
  #head = { chars: 0, digest: '', config: { provider: '', model: '' } as RequestHeader['config'] }
  #sentHead = ''
  #selected?: Route
  #contextWindow?: number
  #cut = false

  constructor(session: Session, traitsOf?: CallContext['traitsOf']) {
    this.#session = session
    this.callContext = { folder: session.header.cwd, traitsOf }
  }

  /** Reads the events that were appended since the last time. It never skips one, so no rule acts on half a log. */
  sync(): this {
    for (; this.#next < this.#session.seq; this.#next++) {
      const fact = factAt(this.#session, this.#next)
      if (fact) this.#read(fact)
    }
    return this
  }

  call(handle: string): Logged | undefined {
    return this.#calls.get(shorten(handle))
  }

  pending(id: string | undefined): Logged | undefined {
    return this.#open.find((call) => call.id === id && !call.answer)
  }

  fileId(path: string): string {
    return fileId(path, this.callContext.folder)
  }

  get sessionId(): string {
    return this.#session.id
  }

  get route(): Route {
    return this.#selected ?? this.#head.config
  }

  get headChars(): number {
    return this.#head.chars
  }

  get summaryThreshold(): number {
    const window = this.#contextWindow
    return window ? summaryThreshold(this.#session, window, this.#head.config.maxTokens) : Infinity
  }

  get mergesUserTurns(): boolean {
    return mergesUserTurns(this.#session)
  }

  #read(fact: Fact): void {
    switch (fact.type) {
      case 'chunk':
        this.#cut = fact.cut
        break
      case 'reply':
        this.#readReply(fact)
        break
      case 'result':
        this.#readResult(fact)
        break
      case 'user':
        this.#readMessage(fact)
        break
      case 'system':
        this.headPending ||= fact.movesToHead && this.view.nodes.length > 0
        this.#place(fact, toNode(fact, 'system'))
        break
      case 'nested':
        this.#readNested(fact)
        break
      case 'header':
        this.#readHeader(fact)
        break
      case 'window':
        this.#contextWindow = fact.tokens
        break
      case 'route':
        this.#selected = fact.route
        break
      case 'turn':
        this.entries.push(fact)
        break
      case 'turnEnd':
        this.turnsEnded++
        this.entries.push(fact)
        break
      case 'command':
        if (fact.name === LEAN_COMMAND) this.rulesOn = parseSwitch(fact.input) ?? this.rulesOn
        break
      case 'news':
        if (fact.folder) this.callContext = { ...this.callContext, folder: fact.folder }
        this.entries.push({ type: 'news' })
    }
  }

  #readReply(fact: FactOf<'reply'>): void {
    const { message, time, usage, cut = this.#cut } = fact
    const reply = {
      index: (this.lastReply?.index ?? -1) + 1,
      time,
      text: textOf(message.content),
      calls: [] as Logged[],
      truncated: cut,
      request: {
        route: this.#head.config,
        chars: this.#head.chars + this.view.chars,
        sharedChars: this.#sentHead === this.#head.digest ? this.#head.chars + this.view.sentChars : 0,
        usage,
      },
    }
    reply.calls = callBlocksOf(message).map((block) => this.#register(block, reply))
    this.view.markSent()
    this.#sentHead = this.#head.digest
    this.#selected = undefined
    this.#open = reply.calls
    this.lastReply = reply
    this.#place(fact, toNode(fact, 'assistant', { reply }))
    this.entries.push({ type: 'reply', reply })
  }

  #register(block: Block, reply: Reply): Logged {
    const id = shorten(block.id ?? '')
    const use = this.#calls.has(id) ? (this.#uses.get(id) ?? 1) + 1 : 1
    if (use > 1) this.#uses.set(id, use)
    const call = new Logged(block, use > 1 ? `${id}#${use}` : id, reply, this.callContext)
    this.#calls.set(call.handle, call)
    return call
  }

  #readResult(fact: FactOf<'result'>): void {
    const { message, errorCode } = fact
    const node = toNode(fact, 'tool')
    const [shortened] = this.#place(fact, node)
    const call = shortened ? shortened.call && this.call(shortened.call.handle) : this.pending(message.source.callId)
    if (!call) return
    node.call = call
    call.newest = node
    if (shortened) return
    const result = toResult(call.name, blocksOf(message), isError(message), errorCode)
    call.answer = { node, result }
    this.entries.push({ type: 'result', call, result })
  }

  #readNested({ parentId, call: { id, name, input }, result }: FactOf<'nested'>): void {
    const call = new ToolCall(id, name, input, this.callContext)
    this.pending(parentId)?.addNested(call)
    this.entries.push({ type: 'nested', call, result })
  }

  #readMessage(fact: FactOf<'user'>): void {
    const { notice, call } = toNotice(fact.message)
    const node = toNode(fact, 'user', { source: notice.source })
    if (this.#place(fact, node).length > 0) return
    if (isHuman(fact.message)) this.entries.push({ type: 'human', node })
    else if (isNews(fact.message)) this.entries.push({ type: 'news' })
    else this.entries.push({ type: 'notice', notice, call: call ? this.#calls.get(call) : undefined })
  }

  #readHeader({ header: { config, system = '', tools = [] }, startsSeries }: FactOf<'header'>): void {
    const head = system + JSON.stringify(tools)
    this.#head = { chars: head.length, digest: digest(config.provider + config.model + head), config }
    if (startsSeries) this.headPending = false
  }

  /** Puts a node where its event says, and returns the nodes that it replaces. */
  #place({ replaces }: Placed, node: MutableNode): readonly ViewNode[] {
    if (!replaces) {
      this.view.append(node)
      return []
    }
    const removed = this.view.replace(...replaces, node)
    this.entries.push({ type: 'rewrite', node, removed })
    return removed
  }
}

/** Some gateways' ids run to hundreds of characters, or hold ones that cannot stand in a line of text. */
const shorten = (id: string): string => (/^[!-~]{1,80}(?:#\d+)?$/.test(id) ? id : `call_${digest(id).slice(0, 12)}`)

function toNode(
  { seq, message }: Placed,
  role: ViewNode['role'],
  { source, reply }: Partial<ViewNode> = {},
): MutableNode {
  let chars = 0
  for (const block of blocksOf(message)) {
    chars += block.type === 'image' ? IMAGE_CHARS : (block.text ?? block.arguments ?? '').length
  }
  return { seq, role, message, chars, inView: true, source, reply, call: undefined }
}
