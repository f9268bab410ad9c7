import type { Entry, LoggedCall, Reply } from '@dsh-lean-loop/core'
import { RECALL_TOOL } from './messages.ts'
export const T: any = { edit: 20, look: 0, again: 30, h: 0.3, h0: 0, rent: 0, stake: 1e9, hmax: 1e9, coldAll: 0 }
const nameOf = (path: string) => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
export class WorkingSet {
  #files = new Map<string, { edited: number; seen: number; whole: number }>()
  observe(entry: Entry): void {
    if (entry.type !== 'result') return
    const { call, result } = entry
    if (result.status !== 'ok') return
    for (const path of call.meaning.paths) {
      const name = nameOf(path)
      const f = this.#files.get(name) ?? { edited: -Infinity, seen: -Infinity, whole: -1 }
      this.#files.set(name, f)
      f.seen = call.reply.index
      if (call.meaning.effect === 'edit') f.edited = call.reply.index
      if (call.name === 'write' || (call.name === 'read' && !call.args.offset && !call.args.limit))
        f.whole = call.reply.index
    }
  }
  holds(reply: Reply, now: number): boolean {
    return reply.calls.some((call) =>
      call.meaning.paths.some((path) => {
        const f = this.#files.get(nameOf(path))
        if (!f || f.whole > reply.index) return false
        if (T.only && !(call.name === 'read' || call.meaning.effect === 'edit')) return false
        return now - f.edited <= T.edit || now - f.seen <= T.look
      }),
    )
  }
}
