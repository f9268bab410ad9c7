/** The reply guard asks again, and a recording has no second answer. So it judges the replies here, outside the loop. */
import { type Draft, draftOf, type Intervention, type StreamChunk } from '@dsh-lean-loop/core'
import { type CallNames, type Fault, faultOf, RECOVERIES } from '@dsh-lean-loop/reply-guard'

const NO_NAMES: CallNames = { hasTool: () => false, hasCall: () => false }

/** `replies` is the number of replies before the stream. */
export function recoveryInStream(
  { replies, chunks }: { replies: number; chunks: readonly StreamChunk[] },
  names: CallNames,
): Intervention[] {
  const draft = chunks.at(-1)?.reason?.kind === 'aborted' ? undefined : draftOf(chunks)
  if (draft) return recovery(replies, faultOf(draft, names))
  const arrived = draftOf([...chunks.filter(({ reason }) => !reason), { type: 'finish', reason: { kind: 'stop' } }])
  return arrived ? runawayIn(replies, arrived) : []
}

/** The one fault that shows in a reply whose end is unknown, because it was cancelled or its record does not say. */
export function runawayIn(step: number, { reasoning, text }: Pick<Draft, 'reasoning' | 'text'>): Intervention[] {
  const fault = faultOf({ reasoning, text, calls: [], atLimit: false }, NO_NAMES)
  return fault?.kind === 'runaway' ? recovery(step, fault) : []
}

const recovery = (step: number, fault: Fault | undefined): Intervention[] =>
  fault ? [{ kind: 'recovered', step, what: RECOVERIES[fault.kind] }] : []
