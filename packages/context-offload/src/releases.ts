import { blocksOf, type Entry, follow, PLACEHOLDER_START, type Reply, type ViewNode } from '@dsh-lean-loop/core'
import { SOURCE } from './messages.ts'

/** What a placeholder stands for. */
export interface Contents {
  readonly replies: readonly Reply[]
  /** The size of what was released for it. */
  readonly chars: number
}

export interface Flush {
  /** The index of the newest reply at the time. */
  readonly step: number
  calls: number
}

export const isPlaceholder = ({ role, source }: ViewNode): boolean => role === 'user' && source === SOURCE

/** A placeholder for one result, whose assistant message has stayed. */
export const isStub = (node: ViewNode): boolean =>
  node.role === 'tool' &&
  node !== node.call?.answer?.node &&
  Boolean(blocksOf(node.message)[0]?.text?.startsWith(PLACEHOLDER_START))

/** The flushes of a session. They are read from the log's rewrites, so a placeholder's wording plays no part. */
class Releases {
  readonly flushes: Flush[] = []
  readonly #contents = new Map<ViewNode, Contents>()
  readonly #released = new WeakSet<Reply>()
  #step = -1

  /** Whether a placeholder has stood for a reply before. */
  has(reply: Reply): boolean {
    return this.#released.has(reply)
  }

  repliesIn(placeholder: ViewNode | undefined): readonly Reply[] {
    return (placeholder && this.#contents.get(placeholder)?.replies) ?? []
  }

  /** What a placeholder for these nodes would stand for, with all that their own placeholders do. */
  contentsOf(nodes: readonly ViewNode[]): Contents {
    const parts = nodes.map(
      (node) => this.#contents.get(node) ?? { replies: node.reply ? [node.reply] : [], chars: node.chars },
    )
    return { replies: parts.flatMap(({ replies }) => replies), chars: parts.reduce((sum, { chars }) => sum + chars, 0) }
  }

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#step = entry.reply.index
    if (entry.type !== 'rewrite') return
    const { node, removed } = entry
    if (isPlaceholder(node) || isStub(node)) {
      this.#contents.set(node, this.contentsOf(removed))
      for (const { reply } of removed) if (reply) this.#released.add(reply)
      const flush = this.flushes.at(-1)?.step === this.#step ? this.flushes.pop() : undefined
      const calls = removed.filter((each) => each.role === 'tool' && !isStub(each)).length
      this.flushes.push({ step: this.#step, calls: calls + (flush?.calls ?? 0) })
    }
    for (const each of removed) this.#contents.delete(each)
  }
}

export const releasesOf = follow(() => new Releases())
