import type { View, ViewNode } from '../types.ts'

/** Sizes are characters, at about this many to a token. */
export const CHARS_PER_TOKEN = 4
/** About a thousand tokens, which is what providers bill for a screenshot. */
export const IMAGE_CHARS = 4000

export type MutableNode = { -readonly [Key in keyof ViewNode]: ViewNode[Key] }

/** The messages that the model sees now, and how many of them a provider can still have in its cache. */
export class MutableView implements View {
  readonly #nodes: MutableNode[] = []
  #chars = 0
  #sent = 0
  #sentChars = 0

  get nodes(): readonly ViewNode[] {
    return this.#nodes
  }

  get seen(): readonly ViewNode[] {
    return this.#nodes.slice(0, this.#nodes.findLastIndex(({ reply }) => reply) + 1)
  }

  get chars(): number {
    return this.#chars
  }

  get sentChars(): number {
    return this.#sentChars
  }

  append(node: MutableNode): void {
    this.#nodes.push(node)
    this.#chars += node.chars
  }

  /** Puts `node` in place of the nodes from seq `start` to seq `end`, and returns those. */
  replace(start: number, end: number, node: MutableNode): readonly ViewNode[] {
    const from = this.#nodes.findLastIndex(({ seq }) => seq === start)
    const to = this.#nodes.findLastIndex(({ seq }) => seq === end)
    if (from < this.#sent) {
      this.#sentChars -= charsOf(this.#nodes.slice(from, this.#sent))
      this.#sent = from
    }
    const removed = this.#nodes.splice(from, to - from + 1, node)
    for (const each of removed) each.inView = false
    this.#chars += node.chars - charsOf(removed)
    return removed
  }

  markSent(): void {
    this.#sent = this.#nodes.length
    this.#sentChars = this.#chars
  }
}

export const charsOf = (parts: readonly { readonly chars: number }[]): number =>
  parts.reduce((sum, { chars }) => sum + chars, 0)
