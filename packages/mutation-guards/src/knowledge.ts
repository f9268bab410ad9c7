import { type Line, type Node, samePath, textsInView, unseenLines } from '@dsh-lean-loop/core'
import { changesOf } from './changes.ts'

/**
 * The lines of the file at `path` that the model cannot know: they are not in its view or in `alsoSeen`,
 * and no edit in its view made them out of a line that is.
 */
export function unknownLines(lines: readonly Line[], path: string, view: readonly Node[], alsoSeen: readonly string[]) {
  function* texts() {
    yield* alsoSeen
    yield* textsInView(view)
  }
  const unseen = unseenLines(lines, texts())
  const edits = view
    .flatMap((node) => node.reply?.calls ?? [])
    .filter(
      ({ meaning, answer }) => answer?.result.status === 'ok' && meaning.paths.some((each) => samePath(each, path)),
    )
    .flatMap(changesOf)
  if (unseen.length === 0 || edits.length === 0) return unseen

  const undo = (line: string) =>
    edits.reduceRight((each, { text, replaces }) => (text && replaces ? each.split(text).join(replaces) : each), line)
  return unseenLines(
    unseen.map(({ number, text }) => ({ number, text: undo(text) })),
    texts(),
  )
}
