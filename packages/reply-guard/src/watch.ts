import {
  type Agent,
  type Draft,
  type Entry,
  follow,
  isUnreadable,
  type ReplyWatch,
  type Ruling,
} from '@dsh-lean-loop/core'
import { type Fault, faultAtEnd, isCut } from './fault.ts'
import { brokenCall, cutCall, retryNotice, stopReason } from './messages.ts'
import { RunawayDetector } from './runaway/detector.ts'

const MAX_FAULTS_IN_A_ROW = 3

/** The faulty replies in a row. A request that fails, and that the host retries, neither counts nor ends the row. */
class Streak {
  length = 0

  observe({ type }: Entry): void {
    if (type === 'turn' || type === 'human') this.length = 0
  }
}

const streakOf = follow(() => new Streak())

/** Watches one reply, and rules what becomes of it if it is faulty. */
export function watchReply(agent: Agent, humanWaits: () => boolean): ReplyWatch {
  const streak = streakOf(agent.history)
  const detectors: Partial<Record<'reasoning' | 'text', RunawayDetector>> = {}
  let chars = 0

  function rule(fault: Fault, reply?: Draft): Ruling {
    if (++streak.length >= MAX_FAULTS_IN_A_ROW && !humanWaits()) return { stop: stopReason(streak.length, fault) }
    if (fault.kind !== 'cut-call' && fault.kind !== 'broken-call')
      return { retry: retryNotice(fault.kind, fault.chars) }
    const errors = reply?.calls.map((call) => {
      if (isCut(call, reply)) return cutCall(call.raw.length, fault.chars)
      return isUnreadable(call) ? brokenCall(call.raw) : undefined
    })
    return { runCalls: errors ?? [] }
  }

  return {
    piece(part, text) {
      chars += text.length
      detectors[part] ??= new RunawayDetector(part)
      return detectors[part].add(text) ? rule({ kind: 'runaway', chars }) : undefined
    },

    end(reply) {
      const fault = faultAtEnd(reply, {
        hasTool: (name) => agent.tool(name) !== undefined,
        hasCall: (id) => agent.history.call(id) !== undefined,
      })
      if (fault) return rule(fault, reply)
      streak.length = 0
      // The limit can also fall just after a whole call.
      return reply.atLimit && reply.calls.length > 0 ? { runCalls: [] } : undefined
    },
  }
}
