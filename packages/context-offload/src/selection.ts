import { boundThrough, type History, type Reply } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import { ALL_BOUND, MISSES, NOTHING_NAMED, type OFFLOAD_TOOL, queued } from './messages.ts'
import type { Protection } from './protection.ts'
import { isUnit, spansOf, type Unit } from './spans.ts'

type Request = z.output<typeof OFFLOAD_TOOL.input>

/** The replies whose units an `offload_context` call names and may have, and the answer to it. */
export function select(request: Request, history: History, protection: Protection): { replies: Reply[]; text: string } {
  const { call_ids = [], paths = [], keep_last } = request
  if (call_ids.length + paths.length === 0 && keep_last === undefined) throw new Error(NOTHING_NAMED)
  const bound = boundThrough(history)
  if (bound >= (history.lastReply?.index ?? 0)) return { replies: [], text: ALL_BOUND }

  const all = spansOf(history.view.nodes).filter(isUnit)
  const kept = protection.among(all.flatMap(({ reply }) => reply.calls))
  const isFree = ({ reply }: Unit) => reply.index > bound && !reply.calls.some((call) => kept.has(call))
  const chosen = new Set(keep_last === undefined ? [] : all.slice(0, Math.max(0, all.length - keep_last)))
  const missed: [name: string, why: string][] = []

  const take = (name: string, names: (unit: Unit) => boolean, whyNone: string) => {
    const named = all.filter(names)
    for (const unit of named) chosen.add(unit)
    if (!named.some(isFree)) missed.push([name, named.length > 0 ? MISSES.protected : whyNone])
  }
  for (const id of call_ids) {
    const reply = history.call(id.trim())?.reply
    const whyNone = !reply ? MISSES.unknown : reply === history.lastReply ? MISSES.open : MISSES.gone
    take(id, (unit) => unit.reply === reply, whyNone)
  }
  for (const path of paths) {
    const file = history.fileId(path)
    take(path, ({ reply }) => reply.calls.some(({ files }) => files.includes(file)), MISSES.unmatched)
  }
  const replies = [...chosen].filter(isFree).map(({ reply }) => reply)
  return { replies, text: queued(replies.flatMap(({ calls }) => calls).length, missed) }
}

/** The units of those replies that can go now. The user may have chosen another model since the call. */
export const unitsOf = (replies: ReadonlySet<Reply>, history: History): Unit[] => {
  const bound = boundThrough(history)
  return spansOf(history.view.nodes)
    .filter(isUnit)
    .filter(({ reply }) => replies.has(reply) && reply.index > bound)
}
