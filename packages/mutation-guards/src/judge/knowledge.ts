import {
  changesOf,
  type History,
  type Line,
  type LiveCall,
  type Result,
  remember,
  textsInView,
  type ViewNode,
} from '@dsh-lean-loop/core'
import { RETRY_TOOL } from '../messages.ts'
import { unseenIn } from './passages.ts'
import { type Part, REAL_PART, sizeOf } from './size.ts'

/** Undoing an edit can lengthen a line, so both are bounded. */
const MAX_EDITS_UNDONE = 32
const MAX_LINE_CHARS = 3000

/** Whether the call is made by a retry of the model's own call, rather than by a program. */
export const isRetry = ({ parentId }: LiveCall, history: History): boolean =>
  history.pending(parentId)?.name === RETRY_TOOL

/** What the model, or a program of its, knows of the content of files. */
export class Knowledge {
  /** What each running program has read and written so far. */
  readonly #seenByProgram = new Map<string | undefined, string[]>()

  afterCall(call: LiveCall, result: Result, history: History): void {
    this.#seenByProgram.delete(call.id)
    if (!call.parentId || result.status === 'failed' || result.status === 'refused' || isRetry(call, history)) return
    remember(this.#seenByProgram, call.parentId, () => []).push(result.text, ...changesOf(call).map(({ text }) => text))
  }

  /** What the author of `call` cannot know of some lines of a file. It knows the text that it is `writing`. */
  unknown(lines: readonly Line[], fileId: string, writing: string, call: LiveCall, { view }: History): Part[] {
    const seenByProgram = this.#seenByProgram.get(call.parentId) ?? []
    function* texts() {
      yield* seenByProgram
      yield* textsInView(view.seen)
      yield writing
    }
    const unseen = unseenIn(lines, texts)
    const edits = sizeOf(unseen) < REAL_PART ? [] : editsWithinLines(fileId, view.seen)
    if (edits.length === 0) return unseen

    // An edit in view can have made a line out of one that is in view too.
    const undo = (line: string) =>
      edits.reduceRight(
        (each, { text, replaces }) => (each.length > MAX_LINE_CHARS ? each : each.split(text).join(replaces)),
        line,
      )
    const undone = unseen.map(({ number, text }) => ({ number, text: undo(text) }))
    const still = new Set(unseenIn(undone, texts).map(({ number }) => number))
    return unseen.filter(({ number }) => still.has(number))
  }
}

const editsWithinLines = (fileId: string, view: readonly ViewNode[]) =>
  view
    .flatMap((node) => node.reply?.calls ?? [])
    .filter(({ files, answer }) => answer?.result.status === 'ok' && files.includes(fileId))
    .flatMap(changesOf)
    .filter(({ text, replaces }) => text && replaces && !`${text}${replaces}`.includes('\n'))
    .slice(-MAX_EDITS_UNDONE)
