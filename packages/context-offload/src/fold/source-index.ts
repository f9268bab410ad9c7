import { type Entry, remember, type View, type ViewNode, wasPruned } from '@dsh-lean-loop/core'
import { textOfNode } from './folds.ts'
import { MIN_REPEAT_CHARS, type Source, sourcesInArguments, sourcesInResult } from './sources.ts'

/**
 * A fold looks no further back than about 150,000 tokens. A model is poor at finding lines that are further away, and
 * the limit keeps the cost of a step from growing with the session.
 */
const REACH = { chars: 600_000, nodes: 1000 }

/** The texts in the view at which a fold can point. Each is indexed when a fold first looks, and goes with its node. */
export class SourceIndex {
  readonly #view: View
  readonly #sources = new Map<ViewNode, readonly Source[]>()

  constructor(view: View) {
    this.#view = view
  }

  /** Nearest first. */
  *before(node: ViewNode): Generator<Source> {
    const { nodes } = this.#view
    const end = nodes.lastIndexOf(node)
    let chars = 0
    for (const earlier of nodes.slice(Math.max(0, end - REACH.nodes), end).reverse()) {
      if (chars > REACH.chars) return
      chars += earlier.chars
      if (earlier.chars >= MIN_REPEAT_CHARS) yield* remember(this.#sources, earlier, () => sourcesIn(earlier))
    }
  }

  observe(entry: Entry): void {
    if (entry.type === 'rewrite') for (const node of entry.removed) this.#sources.delete(node)
  }
}

function sourcesIn(node: ViewNode): Source[] {
  if (node.call) return wasPruned(node) ? [] : sourcesInResult(node.call, textOfNode(node))
  // A marker would suggest that a write which failed had been made.
  const made = node.reply?.calls.filter(
    ({ answer }) => answer?.result.status === 'ok' || answer?.result.status === 'exit',
  )
  return made?.flatMap(sourcesInArguments) ?? []
}
