import { type Agent, follow, type LoggedCall, perAgent, type ViewNode } from '@dsh-lean-loop/core'
import { foldText } from './fold-text.ts'
import { Folds, type Orphan } from './folds.ts'
import { RECALL_TOOL } from './messages.ts'
import { SourceIndex } from './source-index.ts'
import { WholeResults } from './whole-results.ts'

export { isFold } from './folds.ts'

export interface FoldOptions {
  /** Without it, the folds that a session already has are only kept true. */
  readonly foldNew: boolean
  readonly isProtected: (call: LoggedCall) => boolean
}

export const foldsOf = follow(() => new Folds())
const sourceIndexOf = follow((history) => new SourceIndex(history.view))
const wholeResultsOf = follow(() => new WholeResults())
const progressOf = perAgent(() => ({ replyIndex: -1 }))

/** Opens the folds whose source has gone, and folds the results that have not been sent. Call it after any release. */
export function foldResults(agent: Agent, { foldNew, isProtected }: FoldOptions): void {
  openOrphans(agent, () => true)
  const { lastReply, headPending } = agent.history
  const progress = progressOf(agent)
  if (!lastReply || lastReply.index === progress.replyIndex) return
  progress.replyIndex = lastReply.index
  // With a change of prompt or tools in the history, any replacement would rewrite the head of the request.
  if (!foldNew || headPending || agent.promptChanging) return
  for (const call of lastReply.calls) {
    const { answer, shown } = call
    if (!answer || shown !== answer.node || wholeResultsOf(agent.history).has(call) || isProtected(call)) continue
    const text = foldText(call, answer.result.text, sourcesBefore(agent, shown))
    if (text !== answer.result.text && agent.tool(RECALL_TOOL)) agent.shorten(shown, text)
  }
}

/**
 * For a request that the host makes again after it has compacted an overflowing context. Only the results that the
 * model has yet to see are opened, so that the retry still fits.
 */
export const openUnseenOrphans = (agent: Agent): void =>
  openOrphans(agent, ({ node }) => node.call?.reply === agent.history.lastReply)

/**
 * Folds each orphan afresh, against what is in view now. The oldest goes first, so that the later ones can point at
 * it. Whatever took the source has broken the cache at an earlier place, so this costs no further miss.
 */
function openOrphans(agent: Agent, isDue: (orphan: Orphan) => boolean): void {
  const next = () => foldsOf(agent.history).orphans.find(isDue)
  for (let orphan = next(); orphan?.node.call?.answer; orphan = next()) {
    const { call } = orphan.node
    // The pruner would cut the next source too, one cache miss at a time, so these folds lean on no other.
    const sources = orphan.pruned ? [] : sourcesBefore(agent, orphan.node)
    agent.shorten(orphan.node, foldText(call, orphan.node.call.answer.result.text, sources))
  }
}

const sourcesBefore = (agent: Agent, node: ViewNode) => sourceIndexOf(agent.history).before(node)
