import { asText, type Call, needlessArguments, type Result, shellScript } from '@dsh-lean-loop/core'
import { type CutWrite, parseCutWrite } from './cut-write.ts'

const MAX_PAYLOAD_BYTES = 1024 * 1024
const PAYLOAD_ARGUMENTS = ['content', 'old_string', 'new_string', 'input', 'file_text', 'old_str', 'new_str']

/** Why a call failed before it had any effect, in a way that a retry can get past. */
export type Failure =
  /** `drop` holds the arguments that the retry leaves out. */
  | { readonly cause: 'escalation'; readonly drop: readonly string[] }
  | { readonly cause: 'unread' | 'content-loss' | 'script' }
  | { readonly cause: 'cut'; readonly arrived: CutWrite }

export function failureOf(call: Call, result: Result, minBytes: number): Failure | undefined {
  if ((result.status !== 'failed' && result.status !== 'refused') || result.partial) return undefined
  if (result.refusal?.code === 'SHELL_PAYLOAD_TOO_LARGE') return { cause: 'script' }
  if (wouldLoseContent(result)) return { cause: 'content-loss' }
  if (result.unreadable === 'cut') {
    const arrived = call.name === 'write' ? parseCutWrite(asText(call.input) ?? '') : undefined
    return arrived && { cause: 'cut', arrived }
  }
  const bytes = payloadBytes(call)
  if (call.meaning.effect !== 'edit' || bytes < minBytes || bytes > MAX_PAYLOAD_BYTES) return undefined
  const drop = needlessArguments(call.args, result)
  if (drop.length > 0) return { cause: 'escalation', drop }
  return result.needsRead ? { cause: 'unread' } : undefined
}

/** A change with a stand-in for content is refused as not retryable, since no retry makes it right. */
export const wouldLoseContent = ({ refusal }: Result): boolean => refusal?.code === 'CONTENT_LOSS' && refusal.retryable

export function payloadBytes(call: Call): number {
  const parts = [shellScript(call), ...PAYLOAD_ARGUMENTS.map((name) => call.args[name])]
  return parts.reduce((sum: number, part) => sum + Buffer.byteLength(asText(part) ?? ''), 0)
}
