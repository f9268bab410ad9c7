import { asText, formatCount, type History } from '@dsh-lean-loop/core'
import { payloadBytes } from './failure.ts'
import { RETRY_TOOL } from './messages.ts'

/** The plugin's line in `/lean`. */
export function report({ entries }: History): string[] {
  const failedBytes = new Map<string | undefined, number>()
  const recovered: number[] = []
  for (const entry of entries) {
    if (entry.type !== 'result') continue
    const { call, result } = entry
    if (result.status !== 'ok') failedBytes.set(call.id, payloadBytes(call))
    else if (call.name === RETRY_TOOL.name) recovered.push(failedBytes.get(asText(call.args.call_id)) ?? 0)
  }
  if (recovered.length === 0) return ['Recovered: nothing.']
  const bytes = formatCount(recovered.reduce((sum, each) => sum + each))
  return [`Recovered: ${recovered.length} failed write(s); the model did not have to generate ${bytes} bytes again.`]
}
