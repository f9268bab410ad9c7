/** The writers that change what the model sees. The log and the user's transcript keep what they replace. */
import type { Notice, ViewNode } from '../types.ts'
import { optional } from './context.ts'
import { blocksOf, textOf, toMessage } from './messages.ts'
import { eventAt } from './session.ts'
import type { HostAgent } from './types.ts'

const PRUNER_MARKER = '\n[... tool result middle pruned ...]\n'

/** Puts one notice in place of neighbouring nodes of the view. */
export function replaceNodes(host: HostAgent, nodes: readonly ViewNode[], notice: Notice): void {
  replace(host, nodes, 'user/message', toMessage(host.session, notice))
}

/** Puts `text` in place of all the content of a tool result, images too. The host lets nothing else of it change. */
export function replaceResult(host: HostAgent, node: ViewNode, text: string): void {
  const event = eventAt(host.session, node.seq)
  if (event?.type !== 'tool/result') throw new Error('the node is not a tool result')
  const { message } = event.data
  const [wrapper] = message.content
  const content = [{ type: 'text', text }]
  const rewritten = { ...message, content: wrapper?.content ? [{ ...wrapper, content }] : content }
  replace(host, [node], 'tool/result', { ...event.data, message: rewritten })
}

/** Whether the host's pruner has cut the middle out of a result. */
export const wasPruned = (node: ViewNode): boolean =>
  node.call?.answer?.result.text.includes(PRUNER_MARKER) === false &&
  textOf(blocksOf(node.message)).includes(PRUNER_MARKER)

/** The `compaction/prune` before the replacement keeps the host's token meter true. */
function replace({ ctx, session }: HostAgent, nodes: readonly ViewNode[], type: string, data: unknown): void {
  const seqs = nodes.map((node) => node.seq)
  const [start, end] = [seqs[0], seqs.at(-1)]
  // One with a wrong span is accepted now, and makes the stored log unreadable later.
  const { nodes: surface } = session.surface
  const from = surface.lastIndexOf(start ?? -1)
  if (from < 0 || seqs.some((seq, i) => surface[from + i] !== seq))
    throw new Error("the span is not in the host's view")
  const meter = optional(ctx, 'tokenMeter')
  if (meter) {
    const shadowedTokenCount = nodes.reduce((sum, node) => sum + meter.estimateMessage(node.message), 0)
    session.append('compaction/prune', { shadowedRange: { start, end }, shadowedSeqs: seqs, shadowedTokenCount })
  }
  const span = session.header.version >= 3 ? { startSeq: start, endSeq: end } : { start, end }
  session.append(type, data, { surfaceOp: { op: 'replace', ...span }, sourceEventSeqs: seqs })
}
