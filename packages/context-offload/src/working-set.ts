import {
  changesOf,
  type Entry,
  follow,
  isShell,
  type LoggedCall,
  linesRead,
  type Result,
  readsFile,
  remember,
} from '@dsh-lean-loop/core'

/** A file counts as being worked on for this many steps after an edit, and longer if the model has come back to it. */
const ACTIVE_STEPS = { once: 4, again: 8 }
/**
 * How long any other piece of a file stays: one of `TYPICAL_CHARS` for this many steps over the miss price ratio.
 * Each flush bills a spared piece as a miss, so dear misses and large pieces buy less time. Long sessions come back to
 * the files that they have edited, so those gain a little with each step.
 */
const PATIENCE = { edited: 180, onlyRead: 100, editedPerStep: 0.6 }
const TYPICAL_CHARS = 4000
/** Below this ratio, patience grows no further: carrying a piece then costs more than its misses. */
const MIN_RATIO = 10

/** The steps, as reply indexes, at which the model last dealt with a file. */
interface FileUse {
  edited?: number
  activeUntil?: number
  /** A read or write of all of it, which supersedes every piece before. */
  whole?: number
  looked?: number
}

/** What a call holds of its files: what a shell printed, what a file tool read or wrote, or the text of a change. */
type Piece = 'printed' | 'content' | 'change'

/** What the model is likely to need word for word. */
export class WorkingSet {
  readonly #files = new Map<string, FileUse>()
  readonly #pieces = new WeakMap<LoggedCall, { piece: Piece; files: FileUse[] }>()

  /** Whether a call, which takes `chars` of the view, holds text that a coming edit may have to quote. */
  holds(call: LoggedCall, chars: number, step: number, missPriceRatio: number): boolean {
    const ratio = Math.max(MIN_RATIO, missPriceRatio)
    const { piece, files = [] } = this.#pieces.get(call) ?? {}
    const { index } = call.reply
    const burden = (step - index) * Math.sqrt(chars / TYPICAL_CHARS)
    return files.some(({ edited, activeUntil = -1, whole = 0, looked }) => {
      if (index < whole) return false
      const active = step <= activeUntil
      if (piece === 'printed') return active && index === looked
      const patience =
        (edited === undefined ? PATIENCE.onlyRead : PATIENCE.edited + PATIENCE.editedPerStep * step) / ratio
      return (active && piece === 'content') || burden <= patience
    })
  }

  observe(entry: Entry): void {
    if (entry.type === 'result' && entry.result.status === 'ok') this.#note(entry.call, entry.result)
  }

  #note(call: LoggedCall, result: Result): void {
    const edits = call.meaning.effect === 'edit'
    if (!edits && !readsFile(call)) return
    const whole = edits ? changesOf(call).some(({ replaces }) => replaces === undefined) : readsWhole(result)
    const piece = edits ? (whole ? 'content' : 'change') : isShell(call.name) ? 'printed' : 'content'
    const files = call.files.map((id) => remember(this.#files, id, (): FileUse => ({})))
    this.#pieces.set(call, { piece, files })
    for (const use of files) {
      if (edits) use.activeUntil = call.reply.index + activeSteps(call.reply.index - (use.edited ?? -Infinity))
      use[edits ? 'edited' : 'looked'] = call.reply.index
      if (whole && files.length === 1) use.whole = call.reply.index
    }
  }
}

export const workingSetOf = follow(() => new WorkingSet())

/** Edits in consecutive steps are one piece of work. One after a short pause shows that the model comes back. */
const activeSteps = (pause: number): number =>
  pause > 1 && pause <= ACTIVE_STEPS.again ? ACTIVE_STEPS.again : ACTIVE_STEPS.once

function readsWhole(result: Result): boolean {
  const lines = linesRead(result)
  return lines?.first === 1 && lines.last === lines.total
}
