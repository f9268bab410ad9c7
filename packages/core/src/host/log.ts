/** Reads the events of a session's log, of any DSH version, as the few facts that the plugins need. */
import type { Result, Route, Usage } from '../types.ts'
import { toResult } from './results.ts'
import { eventAt } from './session.ts'
import type { Message, RequestHeader, Session, SessionEvent, SurfaceOp } from './types.ts'

/** A message that enters the model's view: at its end, or in place of the nodes in a span of seqs. */
export interface Placed {
  readonly seq: number
  readonly message: Message
  readonly replaces?: readonly [start: number, end: number]
}

export type Fact =
  | ({ readonly type: 'reply'; readonly time: number; readonly usage?: Usage; readonly cut?: boolean } & Placed)
  | ({ readonly type: 'result'; readonly errorCode?: string } & Placed)
  | ({ readonly type: 'user' } & Placed)
  /** `movesToHead`: the next replacement folds it into the system prompt. */
  | ({ readonly type: 'system'; readonly movesToHead: boolean } & Placed)
  /** On 0.1.0, whether the output limit cut the coming reply is an event of its own. */
  | { readonly type: 'chunk'; readonly cut: boolean }
  | {
      readonly type: 'nested'
      readonly parentId: string
      readonly call: { readonly id: string; readonly name: string; readonly input: unknown }
      readonly result: Result
    }
  | { readonly type: 'header'; readonly header: RequestHeader; readonly startsSeries: boolean }
  | { readonly type: 'window'; readonly tokens?: number }
  | { readonly type: 'route'; readonly route: Route }
  | { readonly type: 'turn' }
  | { readonly type: 'turnEnd'; readonly error?: string }
  | { readonly type: 'command'; readonly name: string; readonly input: string }
  | { readonly type: 'news'; readonly folder?: string }

/** What the event at `seq` tells, if anything. */
export function factAt(session: Session, seq: number): Fact | undefined {
  const event = eventAt(session, seq)
  if (!event) throw new Error('this DSH version gives no way to read the session log')
  return toFact(event)
}

function toFact(event: SessionEvent): Fact | undefined {
  switch (event.type) {
    case 'assistant/chunk':
      return { type: 'chunk', cut: event.data.chunk.reason?.kind === 'max-tokens' }
    case 'assistant/message':
      return toReply(event)
    case 'tool/result':
      return { type: 'result', errorCode: event.data.error?.code, ...placed(event, event.data.message) }
    case 'user/message':
      return { type: 'user', ...placed(event, event.data) }
    case 'system/message':
    case 'developer/message': {
      const { message } = event.data
      // From 0.2.3 a later system message holds only the sections that changed, and stays where it is.
      const movesToHead = event.surfaceOp === 'append' && !message.source.sections
      return { type: 'system', movesToHead, ...placed(event, message) }
    }
    case 'tool/code-dispatch':
    case 'tool/ptc-dispatch': {
      const { rootCallId: parentId, subCallId: id, name, arguments: input, content, isError } = event.data
      return { type: 'nested', parentId, call: { id, name, input }, result: toResult(name, content, isError) }
    }
    case 'request/header': {
      const { header, reason, startsSeries = false } = event.data
      return { type: 'header', header, startsSeries: startsSeries || reason === 'series' }
    }
    case 'request/context':
      return { type: 'window', tokens: event.data.contextWindow }
    case 'model/selection':
      return { type: 'route', route: event.data }
    case 'turn/start':
      return { type: 'turn' }
    case 'turn/end':
      return { type: 'turnEnd', error: event.data.reason.error?.message }
    case 'command/run':
      return { type: 'command', name: event.data.name, input: event.data.args ?? '' }
    case 'approval/policy':
    case 'plan/mode':
    case 'sandbox/mode':
      return { type: 'news' }
    case 'working-directory/change':
    case 'workspace-root/change':
      return { type: 'news', folder: event.data.cwd }
    default:
      return undefined
  }
}

function toReply(event: SessionEvent<'assistant/message'>): Fact {
  const { message, usage, stream } = event.data
  return {
    type: 'reply',
    time: event.time,
    cut: stream && stream.at(-1)?.chunk?.reason?.kind === 'max-tokens',
    usage: usage && {
      promptTokens: usage.inputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0),
      cachedTokens: usage.cacheReadTokens,
      outputTokens: usage.outputTokens,
    },
    ...placed(event, message),
  }
}

const placed = ({ seq, surfaceOp = 'append' }: SessionEvent, message: Message): Placed => ({
  seq,
  message,
  replaces: surfaceOp === 'append' ? undefined : spanOf(surfaceOp),
})

const spanOf = (op: Exclude<SurfaceOp, 'append'>): Placed['replaces'] =>
  'startSeq' in op ? [op.startSeq, op.endSeq] : [op.start, op.end]
