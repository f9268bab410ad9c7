import { charsOf, type Reply, type ViewNode } from '@dsh-lean-loop/core'
import { isPlaceholder } from './releases.ts'

/**
 * Neighbouring nodes of the view that can be released together:
 * - `unit`: an assistant message with tool calls, and all their results
 * - `result`: one result of a unit that otherwise stays
 * - `placeholder`: what an earlier flush left, which can merge and shrink
 */
export interface Span {
  readonly kind: 'unit' | 'result' | 'placeholder'
  readonly nodes: readonly ViewNode[]
  readonly chars: number
  /** The node just before it. */
  readonly before?: ViewNode
  /** The characters of the view before it. */
  readonly offset: number
  /** The characters of the results and user messages that lead up to it since the reply before. */
  readonly leadChars: number
}

export interface Unit extends Span {
  readonly kind: 'unit'
  readonly reply: Reply
}

export const isUnit = (span: Span): span is Unit => span.kind === 'unit'

/** The placeholders of a view, and the units in which every call has been answered, oldest first. */
export function spansOf(view: readonly ViewNode[]): Span[] {
  const spans: (Span | Unit)[] = []
  let offset = 0
  let leadChars = 0
  for (const [index, node] of view.entries()) {
    const { reply } = node
    const before = view[index - 1]
    if (isPlaceholder(node))
      spans.push({ kind: 'placeholder', nodes: [node], chars: node.chars, before, offset, leadChars })
    else if (reply && reply.calls.length > 0) {
      const nodes = view.slice(index, index + 1 + reply.calls.length)
      const answered = nodes.filter(({ call }) => call?.reply === reply).length === reply.calls.length
      if (answered) spans.push({ kind: 'unit', reply, nodes, chars: charsOf(nodes), before, offset, leadChars })
    }
    offset += node.chars
    leadChars = node.role === 'tool' || node.role === 'user' ? leadChars + node.chars : 0
  }
  return spans
}

/** Each result of a unit, as a span of its own. */
export function resultsOf({ nodes: [assistant, ...results], offset }: Span): Span[] {
  let leadChars = 0
  return results.map((node) => {
    const start = { offset: offset + (assistant?.chars ?? 0) + leadChars, leadChars }
    leadChars += node.chars
    return { kind: 'result', nodes: [node], chars: node.chars, ...start }
  })
}

/** Splits spans, given in order, into the runs that each share a placeholder. */
export function runsOf<Each extends Span>(spans: readonly Each[]): Each[][] {
  const runs: Each[][] = []
  for (const span of spans) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (last && last.kind !== 'result' && last.nodes.at(-1) === span.before) run?.push(span)
    else runs.push([span])
  }
  return runs
}
