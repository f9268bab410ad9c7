/** Other agents' offload rules, written from their published defaults. Each masks old results and keeps the calls. */
import { CHARS_PER_TOKEN } from '@dsh-lean-loop/core'
import type { Meter } from './meter.ts'
import type { Exchange, Sent } from './transcript.ts'

/** A step's results that are still in view, and their place in the history. */
interface Output {
  readonly at: number
  readonly results: readonly Sent[]
  readonly chars: number
}

/** How many of the oldest outputs to mask before the next request. */
export type Peer = (outputs: readonly Output[], contextChars: number) => number

const MASK: Sent = { role: 'user', text: '[old tool result removed to save space.]' }

export const NO_OFFLOAD: Peer = () => 0

export const CLEAR_AT_100K: Peer = (outputs, contextChars) =>
  contextChars > 100_000 * CHARS_PER_TOKEN ? outputs.length - 3 : 0

export const PEERS: Readonly<Record<string, Peer>> = {
  'mask all but 10': (outputs) => outputs.length - 10,
  'OpenCode prune': beyondNewest({ keepTokens: 40_000, minTokens: 20_000 }),
  'Gemini CLI masking': beyondNewest({ keepTokens: 50_000, minTokens: 30_000 }),
  'clear at 100k': CLEAR_AT_100K,
}

/** Masks what does not fit into the newest `keepTokens`, once that is more than `minTokens`. */
function beyondNewest({ keepTokens, minTokens }: { keepTokens: number; minTokens: number }): Peer {
  return (outputs) => {
    let room = keepTokens * CHARS_PER_TOKEN
    const count =
      1 +
      outputs.findLastIndex(({ chars }) => {
        room -= chars
        return room < 0
      })
    const freed = outputs.slice(0, count).reduce((sum, { chars }) => sum + chars, 0)
    return freed > minTokens * CHARS_PER_TOKEN ? count : 0
  }
}

/** Measures the requests that an agent with this rule would have sent. */
export function measurePeer(peer: Peer, exchanges: readonly Exchange[], meter: Meter): void {
  const history: Sent[] = []
  const outputs: Output[] = []
  /** Where each step's messages end in the history. */
  const ends = [0]
  let head: Sent[] = []
  let start = 0
  let chars = 0

  for (const { step, summary, prompts, reply, results } of exchanges) {
    if (step.summary && summary) {
      head = [summary]
      start = ends[step.summary.through] ?? start
      chars = charsOf([summary, ...history.slice(start)])
      outputs.splice(0, outputs.findLastIndex(({ at }) => at < start) + 1)
    }
    history.push(...prompts)
    chars += charsOf(prompts)
    for (const old of outputs.splice(0, peer(outputs, step.host.headChars + chars))) {
      const masks = old.results.map(mask)
      history.splice(old.at, masks.length, ...masks)
      chars += charsOf(masks) - old.chars
    }
    meter.measure(step, head.concat(history.slice(start)))
    history.push(reply)
    if (results.length > 0) outputs.push({ at: history.length, results, chars: charsOf(results) })
    ends.push(history.push(...results))
    chars += charsOf([reply, ...results])
  }
}

const mask = (result: Sent): Sent => (result.text.length > MASK.text.length ? MASK : result)

const charsOf = (messages: readonly Sent[]): number => messages.reduce((sum, { text }) => sum + text.length, 0)
