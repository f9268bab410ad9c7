import type { Node, Notice } from '../types.ts'
import { optional } from './context.ts'
import { toMessage } from './messages.ts'
import type { HostAgent, Session, SessionEvent, SurfaceOp } from './types.ts'

/** The room that 0.2's summariser keeps free, beside the reply. */
const SUMMARY_HEADROOM_TOKENS = 65_536
const SUMMARY_WINDOW_SHARE = 0.8

/** 0.1.0 has no `eventAt`, and its public `events` copies the whole log after every append. */
export const eventAt = (session: Session, seq: number): SessionEvent | undefined =>
  session.eventAt ? session.eventAt(seq) : session.log?.[seq]

export const spanOf = (op: Exclude<SurfaceOp, 'append'>): [start: number, end: number] =>
  'startSeq' in op ? [op.startSeq, op.endSeq] : [op.start, op.end]

/** Puts one notice in place of neighbouring nodes of the view, and keeps the host's token meter true. */
export function replaceNodes({ ctx, session }: HostAgent, nodes: readonly Node[], notice: Notice): void {
  const seqs = nodes.map((node) => node.seq)
  const [start, end] = [seqs[0], seqs.at(-1)]
  const message = toMessage(session, notice)
  // A `compaction/prune` with a wrong span is accepted now, and makes the stored log unreadable later.
  const { nodes: surface } = session.surface
  const from = surface.indexOf(start ?? -1)
  if (from < 0 || seqs.some((seq, i) => surface[from + i] !== seq))
    throw new Error("the span is not in the host's view")
  const meter = optional(ctx, 'tokenMeter')
  if (meter) {
    const shadowedTokenCount = nodes.reduce((sum, node) => sum + meter.estimateMessage(node.message), 0)
    session.append('compaction/prune', { shadowedRange: { start, end }, shadowedSeqs: seqs, shadowedTokenCount })
  }
  const span = session.header.version >= 3 ? { startSeq: start, endSeq: end } : { start, end }
  session.append('user/message', message, {
    surfaceOp: { op: 'replace', ...span },
    sourceEventSeqs: seqs,
  })
}

/** The context size, in tokens, at which `compaction-basic` starts to summarise with its default settings. */
export function summaryThreshold(session: Session, contextWindow: number, maxTokens = 0): number {
  const share = contextWindow * SUMMARY_WINDOW_SHARE
  const budget = contextWindow - maxTokens - SUMMARY_HEADROOM_TOKENS
  return session.header.version >= 4 && budget > 0 ? Math.min(share, budget) : share
}

/** From 0.2 the wire protocol merges a user message into the tool results before it, which changes them too. */
export const mergesUserTurns = (session: Session): boolean => session.header.version >= 4
