import {
  changesOf,
  type FileOnDisk,
  type Line,
  type LiveCall,
  type Result,
  remember,
  textsInView,
  unseenLines,
  type ViewNode,
} from '@dsh-lean-loop/core'

/** Undoing an edit can lengthen a line, so both are bounded. */
const MAX_EDITS_UNDONE = 32
const MAX_LINE_CHARS = 400

/** What the model knows of files in one turn, beyond the text in its view. */
export class Knowledge {
  readonly #created = new Set<string>()
  /** The files that each running call may create. */
  readonly #absent = new WeakMap<LiveCall, string[]>()
  /** What each running program has read and written so far. */
  readonly #seenByProgram = new Map<string | undefined, string[]>()

  /** Notes the files that a call is about to write. */
  beforeCall(call: LiveCall, files: Iterable<FileOnDisk | undefined>): void {
    this.#absent.set(
      call,
      [...files].flatMap((file) => (file && !file.version ? file.id : [])),
    )
  }

  afterCall(call: LiveCall, result: Result): void {
    this.#seenByProgram.delete(call.id)
    if (result.status === 'failed' || result.status === 'refused') return
    for (const key of this.#absent.get(call) ?? []) this.#created.add(key)
    if (!call.parentId) return
    remember(this.#seenByProgram, call.parentId, () => []).push(result.text, ...changesOf(call).map(({ text }) => text))
  }

  /** Those of a file's lines that the author of `call` cannot know. */
  unknown(lines: readonly Line[], file: FileOnDisk, call: LiveCall, view: readonly ViewNode[]): Line[] {
    if (this.#created.has(file.id)) return []
    const seenByProgram = this.#seenByProgram.get(call.parentId) ?? []
    const unseen = (some: readonly Line[]) => unseenLines(unseenLines(some, seenByProgram), textsInView(view))
    const asTheyAre = unseen(lines)
    const edits = editsWithinLines(file.id, view)
    if (edits.length === 0) return asTheyAre
    // An edit in view can have made a line out of one that is in view too.
    const undo = (line: string) =>
      edits.reduceRight((each, { text, replaces }) => each.slice(0, MAX_LINE_CHARS).split(text).join(replaces), line)
    return unseen(asTheyAre.map(({ number, text }) => ({ number, text: undo(text) })))
  }
}

const editsWithinLines = (fileId: string, view: readonly ViewNode[]) =>
  view
    .flatMap((node) => node.reply?.calls ?? [])
    .filter(({ files, answer }) => answer?.result.status === 'ok' && files.includes(fileId))
    .flatMap(changesOf)
    .filter(({ text, replaces }) => text && replaces && !`${text}${replaces}`.includes('\n'))
    .slice(-MAX_EDITS_UNDONE)
