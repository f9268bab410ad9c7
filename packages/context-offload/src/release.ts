import type { Agent } from '@dsh-lean-loop/core'
import { detailOf, placeholders, stub } from './placeholder.ts'
import { releasesOf } from './releases.ts'
import { runsOf, type Span } from './spans.ts'

/** Takes spans, given in order, out of the agent's view. */
export function release(agent: Agent, spans: readonly Span[]): void {
  if (spans.length === 0) return
  const { history } = agent
  const runs = runsOf(spans.filter(({ kind }) => kind !== 'result')).map((run) => run.flatMap(({ nodes }) => nodes))
  const contents = runs.map((nodes) => releasesOf(history).contentsOf(nodes))
  for (const [index, notice] of placeholders(contents, detailOf(history)).entries())
    agent.replace(runs[index] ?? [], notice)
  for (const node of spans.flatMap(({ kind, nodes }) => (kind === 'result' ? nodes : [])))
    if (node.call) agent.shorten(node, stub(node.call, node.chars))
}
