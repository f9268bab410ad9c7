/** Lets a plugin watch the model's replies as they stream, and carries out what it rules. */
import type { Context } from '@deepseek-ai/cordis'
import type { Draft, Notice, ReplyWatch, Ruling } from '../types.ts'
import { listen, runningAgent } from './context.ts'
import { onCall } from './listeners.ts'
import { isHuman, toMessage } from './messages.ts'
import { wakeForHuman } from './stop-turn.ts'
import { DraftBuilder, type StreamChunk, standIn } from './stream-draft.ts'
import { keepSentArguments } from './stream-sent.ts'
import type { Dispose, HostAgent } from './types.ts'

const FAILURE_CODE = 'FAULTY_REPLY'
/** Stands in for a runaway in a reply that has to be kept. */
const LEFT_OUT = '[left out]'

/** Runs a rule so that a fault in it gives `undefined`. */
type Contain = <Value>(rule: () => Value) => Promise<Value | undefined>
type StartWatch = (agent: HostAgent, humanWaits: () => boolean) => Promise<ReplyWatch | undefined>

/** What is left to do for an agent's newest reply once its stream has ended. */
interface Sequel {
  ruling?: Ruling
  /** The error of each call that must not run, by its id. */
  readonly errors: Map<string | undefined, string>
  /** The arguments of those calls, as the model sent them. */
  readonly sent: Map<string | undefined, string>
}

export function onReply(ctx: Context, start: StartWatch, contain: Contain): Dispose {
  const sequels = new WeakMap<HostAgent, Sequel>()

  async function* watched(agent: HostAgent, stream: AsyncIterable<StreamChunk>) {
    const watch = await start(agent, () => humanWaits(agent))
    const sequel: Sequel = { errors: new Map(), sent: new Map() }
    sequels.set(agent, sequel)
    keepSentArguments(agent, sequel.sent)
    yield* watch ? relay(stream, watch, contain, agent, sequel) : stream
  }

  const disposers = [
    // The stream belongs to no agent's scope, so a plugin in one hears of it only as a global listener.
    listen(
      ctx,
      'llm/stream',
      (request, next) => {
        const agent = requester(ctx, request)
        return agent ? watched(agent, next()) : next()
      },
      { global: true },
    ),

    // Outermost, because a provider's retry policy can be to retry every failure for ever.
    listen(
      ctx,
      'agent/request-error',
      async ({ agent, failure, signal }, next) => {
        const ruling = failure.code === FAILURE_CODE ? sequels.get(agent)?.ruling : undefined
        if (!ruling) return next()
        if ('stop' in ruling) wakeForHuman(agent)
        if (!('retry' in ruling) || signal.aborted) return undefined
        // The inbox is not read before a retry, so the notice goes straight into the log.
        agent.session.append('user/message', toMessage(agent.session, ruling.retry), { surfaceOp: 'append' })
        return { kind: 'retry' }
      },
      { prepend: true },
    ),

    // Failing the tool's schema is not enough: some tools take any arguments.
    onCall(
      ctx,
      async ({ agent, callId, parent }) => (agent && !parent ? sequels.get(agent)?.errors.get(callId) : undefined),
      true,
    ),
  ]
  return () => disposers.map((dispose) => dispose())
}

/** The loop's own requests are frozen, and have a session and no purpose. */
function requester(ctx: Context, request: { sessionId?: string; purpose?: string }): HostAgent | undefined {
  const { sessionId, purpose } = request
  return sessionId && !purpose && Object.isFrozen(request) ? runningAgent(ctx, sessionId) : undefined
}

const humanWaits = (agent: HostAgent): boolean => agent.inbox.nextStep.some(isHuman)

/** Passes each chunk on before it is looked at. Only the closing mark of a doubtful call waits for the reply's end. */
async function* relay(
  stream: AsyncIterable<StreamChunk>,
  watch: ReplyWatch,
  contain: Contain,
  agent: HostAgent,
  sequel: Sequel,
): AsyncGenerator<StreamChunk> {
  const builder = new DraftBuilder()
  const held: StreamChunk[] = []
  let finish: StreamChunk | undefined
  let ruling: Ruling | undefined
  for await (const chunk of stream) {
    if (chunk.reason) {
      finish = chunk
      continue
    }
    // A block's closing chunk brings its whole text, so the pieces after the first need not be kept.
    if (!chunk.text || !builder.parts.get(chunk.index)?.text.trim()) builder.add(chunk)
    if (builder.closesDoubtfulCall(chunk)) held.push(chunk)
    else yield chunk
    const { type, text } = chunk
    if (text) ruling = await contain(() => watch.piece(type === 'text-delta' ? 'text' : 'reasoning', text))
    // Leaving the loop closes the connection.
    if (ruling) break
  }
  const draft = finish?.reason && builder.draft(finish.reason)
  if (draft) ruling = await contain(() => watch.end(draft))

  if (finish && draft && ruling && 'runCalls' in ruling) {
    yield* keepCalls(builder, draft, held, ruling.runCalls, sequel)
    // At the output limit the host would drop every call, and end the turn.
    yield { ...finish, reason: { kind: 'tool-calls' } }
    return
  }
  yield* held
  if (!ruling || 'runCalls' in ruling) yield* finish ? [finish] : []
  else if ('retry' in ruling && humanWaits(agent)) yield* endForHuman(agent, builder, ruling.retry, finish)
  else {
    sequel.ruling = ruling
    const message = 'stop' in ruling ? ruling.stop : ruling.retry.summary
    yield { type: 'finish', reason: { kind: 'error', failure: { code: FAILURE_CODE, message } } }
  }
}

/** Closes the doubtful calls, with a stand-in for the arguments of those that must not run. */
function* keepCalls(
  builder: DraftBuilder,
  draft: Draft,
  held: readonly StreamChunk[],
  errors: readonly (string | undefined)[],
  sequel: Sequel,
): Generator<StreamChunk> {
  for (const [at, { index, id, name, end }] of builder.calls.entries()) {
    const error = errors[at]
    const { raw = '' } = draft.calls[at] ?? {}
    if (error) {
      sequel.errors.set(id, error)
      sequel.sent.set(id, raw)
    }
    if (end && !held.includes(end)) continue
    const logged = error ? standIn(raw, draft.atLimit && at === draft.calls.length - 1) : raw
    yield { type: 'block-end', index, block: { type: 'tool-call', ...end?.block, id, name, arguments: logged } }
  }
}

/**
 * A retry stays in its step, so a message that a person has sent meanwhile would wait behind it. The step is ended
 * instead, with the runaway left out of its reply, and the notice goes with the person's message.
 */
function* endForHuman(agent: HostAgent, builder: DraftBuilder, notice: Notice, finish?: StreamChunk) {
  agent.inject(toMessage(agent.session, notice))
  for (const { index, type, id, name, text, end } of builder.parts.values()) {
    const block = type === 'tool-call' ? { type, id, name, arguments: text } : { type, text: LEFT_OUT }
    if (!end) yield { type: 'block-end', index, block }
  }
  yield finish ?? { type: 'finish', reason: { kind: builder.calls.length > 0 ? 'max-tokens' : 'stop' } }
}
