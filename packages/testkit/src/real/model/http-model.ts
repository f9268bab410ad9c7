import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { chatCompletions } from './chat-completions.ts'
import { messages } from './messages.ts'
import { pairedCalls } from './paired-calls.ts'
import { PrefixCache, tokensIn } from './prefix-cache.ts'
import { argumentsOf } from './script.ts'
import type { Answer, Call, Exchange, FullReply, ModelRequest, Protocol, Reply, Script, Usage } from './types.ts'

const PIECE = /.{1,200}/gsu

/** A scripted model behind both of DSH's wire protocols, on loopback. */
export class HttpModel implements AsyncDisposable {
  /** Decides each reply. It may be swapped at any time. */
  script: Script = () => 'Done.'
  readonly requests: Exchange[] = []
  readonly calls: Call[] = []
  /** The API keys that clients sent. */
  readonly keys = new Set<string>()
  /** Requests that the real service would reject, and errors thrown by the script. Each was answered with a 400. */
  readonly faults: Error[] = []

  readonly #cache = new PrefixCache()
  readonly #server = createServer((incoming, outgoing) => {
    this.#serve(incoming, outgoing).catch((fault: Error) => {
      if (incoming.complete) this.faults.push(fault)
      fail(outgoing, 400, fault.message)
    })
  })

  static async start(script?: Script): Promise<HttpModel> {
    const model = new HttpModel()
    if (script) model.script = script
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#server.closeAllConnections()
    await this.#server[Symbol.asyncDispose]()
  }

  async #serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { url = '', headers } = incoming
    this.keys.add(String(headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', '')))
    const protocol = url.includes('/messages') ? messages : chatCompletions
    const request = read(protocol, (await json(incoming)) as ModelRequest['body'])
    this.#noteResults(request)

    const reply = await this.script(request)
    if (typeof reply === 'object' && 'status' in reply) return fail(outgoing, reply.status, reply.message)
    outgoing.writeHead(200, { 'content-type': 'text/event-stream' })
    const full = inFull(reply)
    for (const event of protocol.stream(this.#answer(request, full))) {
      if (outgoing.destroyed) return
      outgoing.write(`${event}\n\n`)
      // Without a pause, the socket's buffers would take a whole runaway before the host had seen its start.
      if (full === reply) await setTimeout()
    }
    outgoing.end()
  }

  #noteResults(request: ModelRequest): void {
    const results = new Map(request.calls.map(({ id, result }) => [id, result]))
    for (const call of this.calls) call.result ??= results.get(call.id)
  }

  #answer(request: ModelRequest, { reasoning, text, calls: uses = [], cut }: FullReply): Answer {
    const calls = uses.map(({ name, args }, index) => ({
      id: `call_${this.calls.length + index + 1}`,
      name,
      raw: typeof args === 'string' ? args : JSON.stringify(args),
    }))
    const output = calls.length > 0 ? tokensIn(uses) : 0
    const usage = { ...this.#cache.charge([request.body.tools ?? [], ...request.messages]), output }
    this.calls.push(...calls.map(({ id, name, raw }) => ({ id, name, args: argumentsOf(raw) })))
    this.requests.push({ ...request, usage })
    const pieces = (whole?: string) => (whole === undefined ? undefined : billed(whole, usage))
    return { reasoning: pieces(reasoning), text: pieces(text), calls, cut, usage }
  }
}

function inFull(reply: Exclude<Reply, { status: number }>): FullReply {
  if (typeof reply === 'string') return { text: reply }
  return Array.isArray(reply) || 'name' in reply ? { calls: [reply].flat() } : reply
}

/** A text in pieces. Only those that are drawn count as output. */
function* billed(text: string, usage: Usage): Generator<string> {
  for (const piece of text.match(PIECE) ?? []) {
    usage.output += Math.ceil(piece.length / 4)
    yield piece
  }
}

function read(protocol: Protocol, body: ModelRequest['body']): ModelRequest {
  const conversation = protocol.parse(body)
  const text = conversation.messages.map((message) => message.text).join('\n')
  return { ...conversation, body, text, calls: pairedCalls(conversation.messages) }
}

function fail(outgoing: ServerResponse, status: number, message: string): void {
  outgoing.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
}
