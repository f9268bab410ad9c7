import { type Entry, fingerprint, type LoggedCall, type Reply, readsFile, remember } from '@dsh-lean-loop/core'
import { RECALL_TOOL, SOURCE } from './messages.ts'
import type { Unit } from './units.ts'

/** A file counts as being worked on for this many steps after an edit. */
const ACTIVE_STEPS = 8
/** What the model had to fetch again stays for this many steps. */
const REFETCHED_STEPS = 30
/**
 * How long any other piece of a file stays: a unit of `TYPICAL_CHARS` for this many steps over the miss price ratio.
 * Each flush bills a spared unit as a miss, so dear misses and large units buy less time. Long sessions come back to
 * the files that they have edited, so those gain a little with each step.
 */
const PATIENCE = { edited: 600, onlyRead: 200, editedPerStep: 0.05 }
const TYPICAL_CHARS = 4000

/** The steps, as reply indexes, at which the model last dealt with a file. */
interface FileUse {
  edited?: number
  /** A read or write of all of it, which supersedes every piece before. */
  whole?: number
  looked?: number
}

/** What the model is likely to need word for word. */
export class WorkingSet {
  readonly #files = new Map<string, FileUse>()
  readonly #filesOf = new WeakMap<LoggedCall, FileUse[]>()
  readonly #releasedReads = new Set<string>()
  readonly #refetched = new WeakSet<Reply>()

  /** Whether the unit brought back something that had been released, and not long ago. */
  wasRefetched({ reply }: Unit, step: number): boolean {
    return step - reply.index <= REFETCHED_STEPS && this.#refetched.has(reply)
  }

  /** Whether the unit holds text that a coming edit may have to quote. */
  holdsSource({ reply, chars }: Unit, step: number, missPriceRatio: number): boolean {
    const burden = (step - reply.index) * Math.sqrt(chars / TYPICAL_CHARS)
    const patience = {
      edited: PATIENCE.edited / missPriceRatio + PATIENCE.editedPerStep * step,
      onlyRead: PATIENCE.onlyRead / missPriceRatio,
    }
    return reply.calls.some((call) =>
      this.#filesOf.get(call)?.some(({ edited, whole = 0, looked }) => {
        if (reply.index < whole) return false
        const active = edited !== undefined && step - edited <= ACTIVE_STEPS
        if (call.name !== 'read' && call.meaning.effect !== 'edit') return active && reply.index === looked
        return (active && call.name !== 'edit') || burden <= patience[edited === undefined ? 'onlyRead' : 'edited']
      }),
    )
  }

  observe(entry: Entry): void {
    if (entry.type === 'result' && entry.result.status === 'ok') this.#noteCall(entry.call)
    if (entry.type !== 'rewrite' || entry.node.source !== SOURCE) return
    for (const { call } of entry.removed) if (call && readsFile(call)) this.#releasedReads.add(fingerprint(call))
  }

  #noteCall(call: LoggedCall): void {
    const { name, reply, meaning } = call
    const again = readsFile(call) && this.#releasedReads.delete(fingerprint(call))
    if (again || name === RECALL_TOOL.name) this.#refetched.add(reply)
    const files = call.files.map((id) => remember(this.#files, id, (): FileUse => ({})))
    if (files.length > 0) this.#filesOf.set(call, files)
    for (const use of files) {
      if (meaning.effect === 'edit') use.edited = reply.index
      if (readsFile(call)) use.looked = reply.index
      if (name === 'write' || (name === 'read' && !call.args.offset && !call.args.limit)) use.whole = reply.index
    }
  }
}
