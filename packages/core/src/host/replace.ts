import type { Notice, ViewNode } from '../types.ts'
import { optional } from './context.ts'
import { toMessage } from './messages.ts'
import type { HostAgent } from './types.ts'

/** Puts one notice in place of neighbouring nodes of the view, and keeps the host's token meter true. */
export function replaceNodes({ ctx, session }: HostAgent, nodes: readonly ViewNode[], notice: Notice): void {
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
