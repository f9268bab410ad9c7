import type { History } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import { MISSES, NOTHING_NAMED, type OFFLOAD_TOOL } from './messages.ts'
import { type Protection, type Unit, unitsOf } from './units.ts'

type Request = z.output<typeof OFFLOAD_TOOL.input>

/** The units that an `offload_context` call names, and each name that led to none, with the reason. */
export function select({ call_ids = [], paths = [], keep_last }: Request, history: History, protection: Protection) {
  if (call_ids.length + paths.length === 0 && keep_last === undefined) throw new Error(NOTHING_NAMED)
  const all = unitsOf(history.view.nodes)
  const kept = protection.among(all)
  const chosen = new Set(keep_last === undefined ? [] : all.slice(0, Math.max(0, all.length - keep_last)))
  const missed: [name: string, why: string][] = []

  const take = (name: string, named: readonly Unit[], whyNone: string) => {
    for (const unit of named) chosen.add(unit)
    if (named.every((unit) => kept.has(unit))) missed.push([name, named.length > 0 ? MISSES.protected : whyNone])
  }
  for (const id of call_ids) {
    const reply = history.call(id)?.reply
    const whyNone = !reply ? MISSES.unknown : reply === history.lastReply ? MISSES.open : MISSES.gone
    take(
      id,
      all.filter((unit) => unit.reply === reply),
      whyNone,
    )
  }
  for (const path of paths) {
    const names = ({ reply }: Unit) => reply.calls.some(({ files }) => files.includes(history.fileId(path)))
    take(path, all.filter(names), MISSES.unmatched)
  }
  return { units: [...chosen].filter((unit) => !kept.has(unit)), missed }
}
