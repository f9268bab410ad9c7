import { blocksOf, type Entry, type LoggedCall, remember, textOf, type ViewNode, wasPruned } from '@dsh-lean-loop/core'
import { hasTitle, pointersIn, shortId } from './messages.ts'
import type { Source } from './sources.ts'

/** A marker in the fold `node` that points at a part of the call `source`. */
interface Link {
  readonly node: ViewNode
  readonly source: LoggedCall
  readonly part: Source['part']
  /** About how many characters it stands for. */
  readonly chars: number
}

/** A fold that points at something that has left the view. */
export interface Orphan {
  readonly node: ViewNode
  /** Whether the host's pruner took it. */
  readonly pruned: boolean
}

export const textOfNode = (node: ViewNode): string => textOf(blocksOf(node.message))

/** Whether a node is a result as folding has shortened it. */
export const isFold = (node: ViewNode): boolean =>
  node.call !== undefined && node !== node.call.answer?.node && hasTitle(textOfNode(node))

/** Which folds in the view point at which calls. It is read back from their markers, so it survives a restart. */
export class Folds {
  /** The calls whose result is in view, by short id. Should two share one, a marker counts as pointing at both. */
  readonly #calls = new Map<string, Set<LoggedCall>>()
  readonly #linksFrom = new Map<ViewNode, Link[]>()
  readonly #linksTo = new Map<LoggedCall, Set<Link>>()
  readonly #orphans = new Map<ViewNode, Orphan>()

  /** The folds that point at a node, each with the characters that come back if the node goes and the fold stays. */
  dependentsOf({ call, reply }: ViewNode): { node: ViewNode; chars: number }[] {
    const chars = new Map<ViewNode, number>()
    for (const source of call ? [call] : (reply?.calls ?? [])) {
      for (const link of this.#linksTo.get(source) ?? []) {
        if (link.part === (call ? 'result' : 'arguments'))
          chars.set(link.node, (chars.get(link.node) ?? 0) + link.chars)
      }
    }
    return Array.from(chars, ([node, chars]) => ({ node, chars }))
  }

  /** In the order of the view. */
  get orphans(): Orphan[] {
    return [...this.#orphans.values()].sort((a, b) => placeOf(a.node.call) - placeOf(b.node.call))
  }

  observe(entry: Entry): void {
    if (entry.type === 'result') addTo(this.#calls, shortId(entry.call), entry.call)
    if (entry.type !== 'rewrite') return
    const pruned = wasPruned(entry.node)
    const wasOrphan = entry.removed.some((node) => this.#orphans.has(node))
    for (const removed of entry.removed) {
      this.#forget(removed)
      if (removed.call && removed.call !== entry.node.call) takeFrom(this.#calls, shortId(removed.call), removed.call)
      for (const { node } of this.dependentsOf(removed)) this.#orphans.set(node, { node, pruned })
    }
    if (!isFold(entry.node)) return
    this.#note(entry.node)
    if (pruned && wasOrphan) this.#orphans.set(entry.node, { node: entry.node, pruned })
  }

  #note(node: ViewNode): void {
    const original = node.call?.answer?.result.text ?? ''
    // A marker that the tool itself printed is only text.
    const pointers = pointersIn(textOfNode(node)).filter(({ marker }) => !original.includes(marker))
    if (pointers.length === 0) return
    const charsPerLine = original.length / original.split('\n').length
    const links = pointers.flatMap(({ id, part, count }) =>
      [...(this.#calls.get(id) ?? [])]
        .filter(
          (source) =>
            placeOf(source) < placeOf(node.call) || (part === 'arguments' && source.reply === node.call?.reply),
        )
        .map((source) => ({ node, source, part, chars: Math.round(count * charsPerLine) })),
    )
    this.#linksFrom.set(node, links)
    for (const link of links) addTo(this.#linksTo, link.source, link)
  }

  #forget(node: ViewNode): void {
    for (const link of this.#linksFrom.get(node) ?? []) takeFrom(this.#linksTo, link.source, link)
    this.#linksFrom.delete(node)
    this.#orphans.delete(node)
  }
}

const placeOf = (call: LoggedCall | undefined): number => call?.answer?.node.seq ?? 0

function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  remember(sets, key, () => new Set()).add(value)
}

function takeFrom<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  const set = sets.get(key)
  if (set?.delete(value) && set.size === 0) sets.delete(key)
}
