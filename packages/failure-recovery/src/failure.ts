import { asText, type Call, needlessArguments, type Result, shellScript } from '@dsh-lean-loop/core'

const MAX_PAYLOAD_BYTES = 1024 * 1024

/** A call that failed before it had any effect, in a way that a retry can get past. */
export interface Failure {
  readonly cause: 'escalation' | 'unread' | 'script'
  readonly bytes: number
  /** The arguments that the retry leaves out. */
  readonly drop: readonly string[]
}

export function recoverable(call: Call, result: Result, minBytes: number): Failure | undefined {
  if (result.status !== 'failed' && result.status !== 'refused') return undefined
  const bytes = payloadBytes(call)
  if (bytes > MAX_PAYLOAD_BYTES) return undefined
  if (result.refusal?.code === 'SHELL_PAYLOAD_TOO_LARGE') return { cause: 'script', bytes, drop: [] }
  if ((call.name !== 'write' && call.name !== 'edit') || bytes < minBytes) return undefined
  const drop = needlessArguments(result)
  if (drop.length > 0) return { cause: 'escalation', bytes, drop }
  return needsRead(result) ? { cause: 'unread', bytes, drop } : undefined
}

export const needsRead = ({ needsRead, refusal }: Result): boolean =>
  needsRead || (refusal?.code === 'CONTENT_LOSS' && refusal.retryable)

export function payloadBytes(call: Call): number {
  const { content, old_string, new_string } = call.args
  const parts = [shellScript(call), content, old_string, new_string]
  return parts.reduce((sum: number, part) => sum + Buffer.byteLength(asText(part) ?? ''), 0)
}
