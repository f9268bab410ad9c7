/** What the user reads of this plugin, in `/lean` and the web UI. */
import { asText, callLabel, type Declarations, formatCount, type History, type ReportPart } from '@dsh-lean-loop/core'
import { payloadBytes } from './failure.ts'
import { RETRY_TOOL } from './messages.ts'

export const CODES: Declarations['codes'] = {
  RECOVERY_UNAVAILABLE: {
    refused: { en: 'Refused, because there was no failed write to redo.', zh: '已拒绝：没有可以重做的失败写入。' },
  },
}

export function report(history: History): ReportPart {
  const interventions = history.entries.flatMap((entry) => {
    if (entry.type !== 'result' || entry.call.name !== RETRY_TOOL.name || entry.result.status !== 'ok') return []
    const failed = history.call(asText(entry.call.args.call_id) ?? '') ?? entry.call
    const bytes = formatCount(payloadBytes(failed))
    const what = {
      en: `Redone without generating its ${bytes} bytes again.`,
      zh: `已重做，无需重新生成这 ${bytes} 字节。`,
    }
    return { kind: 'recovered' as const, step: entry.call.reply.index, call: callLabel(failed), what }
  })
  return { interventions }
}
