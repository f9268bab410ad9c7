import { type Draft, isUnreadable } from '@dsh-lean-loop/core'
import { type CallNames, leaksCall, narratesCall } from './false-calls.ts'
import { RunawayDetector } from './runaway/detector.ts'

/** A reply that reaches the output limit with this many copies of one call was never going to stop. */
const RUNAWAY_CALLS = 8

/** A fault for which the reply is thrown away. `chars` is how much of it had arrived. */
export interface WastedReply {
  readonly kind: 'runaway' | 'reasoning-only' | 'leaked-call' | 'narrated-call'
  readonly chars: number
}

/** A fault that costs some calls of a reply. Its other calls can run. */
export interface DamagedCalls {
  readonly kind: 'cut-call' | 'broken-call'
  readonly chars: number
}

export type Fault = WastedReply | DamagedCalls

/** The fault of a recorded reply, as the guard would have found it live. */
export function faultOf(reply: Draft, names: CallNames): Fault | undefined {
  let chars = 0
  for (const part of ['reasoning', 'text'] as const) {
    const detector = new RunawayDetector(part)
    if (detector.add(reply[part])) return { kind: 'runaway', chars: chars + detector.chars }
    chars += reply[part].length
  }
  return faultAtEnd(reply, names)
}

/** The faults that show only once the whole reply has arrived. */
export function faultAtEnd(reply: Draft, names: CallNames): Fault | undefined {
  const kind = reply.calls.length > 0 ? faultInCalls(reply) : faultInText(reply, names)
  if (!kind) return undefined
  return {
    kind,
    chars: reply.calls.reduce((sum, { raw }) => sum + raw.length, reply.reasoning.length + reply.text.length),
  }
}

/** Only a reply's last call can be the one that the limit cut. */
export const isCut = (call: Draft['calls'][number], { atLimit, calls }: Draft): boolean =>
  atLimit && call === calls.at(-1) && isUnreadable(call)

function faultInCalls(reply: Draft): Fault['kind'] | undefined {
  const { calls, atLimit } = reply
  if (atLimit) {
    const copies = Map.groupBy(calls, ({ name, raw }) => `${name} ${raw}`)
    if (copies.values().some(({ length }) => length >= RUNAWAY_CALLS)) return 'runaway'
  }
  if (calls.some((call) => isCut(call, reply))) return 'cut-call'
  return calls.some(isUnreadable) ? 'broken-call' : undefined
}

function faultInText({ reasoning, text, atLimit }: Draft, names: CallNames): Fault['kind'] | undefined {
  if (!text.trim()) return reasoning.trim() && !atLimit ? 'reasoning-only' : undefined
  if (leaksCall(text, atLimit, names)) return 'leaked-call'
  return narratesCall(text, names) ? 'narrated-call' : undefined
}
