/** What the user reads of this plugin, in `/lean` and the web UI. */
import {
  asText,
  callLabel,
  type Declarations,
  type Entry,
  follow,
  formatCount,
  type History,
  type Intervention,
  type LoggedCall,
  type ReportPart,
  type Result,
  type Sentence,
} from '@dsh-lean-loop/core'
import { failureOf, payloadBytes } from './failure.ts'
import { RETRY_TOOL } from './messages.ts'
import { findById } from './references.ts'

export const CODES: Declarations['codes'] = {
  RECOVERY_UNAVAILABLE: {
    refused: { en: 'Refused, because there was no failed write to redo.', zh: '已拒绝：没有可以重做的失败写入。' },
  },
}

class Recoveries {
  readonly all: Intervention[] = []
  readonly #history: History
  readonly #failed = new Map<string, { call: LoggedCall; result: Result }>()

  constructor(history: History) {
    this.#history = history
  }

  observe(entry: Entry): void {
    if (entry.type === 'turn') this.#failed.clear()
    if (entry.type !== 'result') return
    const { call, result } = entry
    if (call.name !== RETRY_TOOL.name) {
      if (result.status === 'failed' || result.status === 'refused') this.#failed.set(call.handle, entry)
      return
    }
    const failed = result.status === 'ok' && findById(this.#failed, asText(call.args.call_id) ?? '', this.#history)
    if (!failed) return
    this.#failed.delete(failed.call.handle)
    const what = describe(failed.call, failed.result)
    this.all.push({ kind: 'recovered', step: call.reply.index, call: callLabel(failed.call), what })
  }
}

const recoveriesOf = follow((history) => new Recoveries(history))

export const report = (history: History): ReportPart => ({ interventions: [...recoveriesOf(history).all] })

/** Stock DSH would have run a call that we refused, so redoing one spares nothing and claims no bytes. */
function describe(call: LoggedCall, result: Result): Sentence {
  if (failureOf(call, result, 0)?.cause === 'script')
    return { en: 'The refused command was saved as a script.', zh: '被拒绝的命令已保存为脚本。' }
  if (result.refusal)
    return {
      en: 'The model confirmed the refused change, and it was made.',
      zh: '模型确认后，先前被拒绝的修改已执行。',
    }
  if (result.unreadable)
    return {
      en: 'The lines that arrived before the output limit were saved, not generated again.',
      zh: '截断前已生成的内容已保存，无需重新生成。',
    }
  const bytes = formatCount(payloadBytes(call))
  return { en: `Redone without generating its ${bytes} bytes again.`, zh: `已重做，无需重新生成这 ${bytes} 字节。` }
}
