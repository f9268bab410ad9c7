import { asText, formatCount, type History, type Report } from '@dsh-lean-loop/core'
import { payloadBytes } from './failure.ts'
import { RETRY_TOOL } from './messages.ts'

/** The plugin's part of `/lean`. */
export function report({ entries }: History): Report {
  const failedBytes = new Map<string | undefined, number>()
  const recovered: number[] = []
  for (const entry of entries) {
    if (entry.type !== 'result') continue
    const { call, result } = entry
    if (result.status !== 'ok') failedBytes.set(call.handle, payloadBytes(call))
    else if (call.name === RETRY_TOOL.name) recovered.push(failedBytes.get(asText(call.args.call_id)) ?? 0)
  }
  if (recovered.length === 0) return { headline: 'Recovered: nothing.' }
  const bytes = formatCount(recovered.reduce((sum, each) => sum + each))
  return {
    headline: `Recovered: ${recovered.length} write(s).`,
    details: [`Recovery spared the model generating ${bytes} bytes again.`],
  }
}
