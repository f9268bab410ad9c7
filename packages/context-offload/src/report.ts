import {
  callLabel,
  type Entry,
  follow,
  formatCount,
  type History,
  type Intervention,
  type Reply,
  type ReportPart,
} from '@dsh-lean-loop/core'
import type { Account } from './account.ts'
import { isFold } from './fold/index.ts'
import { type Flush, releasesOf } from './releases.ts'

/** What the user reads of this plugin, in `/lean` and the web UI. */
export const report = (history: History, account: Account): ReportPart => ({
  interventions: [...foldedOf(history).all, ...releasesOf(history).flushes.map(offloaded)],
  savings: account.savings,
})

function offloaded({ step, calls }: Flush): Intervention {
  const count = formatCount(calls)
  const what =
    calls === 0
      ? { en: 'Old placeholders were merged.', zh: '旧的占位符已合并。' }
      : {
          en: `${count} finished ${calls === 1 ? 'call' : 'calls'} left the model's context.`,
          zh: `${count} 次已完成的调用已移出模型上下文。`,
        }
  return { kind: 'offloaded', step, what }
}

/** The results that were folded as they arrived. A later rewrite of one only opens it. */
class Folded {
  readonly all: Intervention[] = []
  #reply?: Reply

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#reply = entry.reply
    if (entry.type !== 'rewrite') return
    const { node, removed } = entry
    const original = node.call?.answer?.node
    if (!node.call || node.call.reply !== this.#reply || removed[0] !== original || !isFold(node)) return
    const [before, after] = [formatCount(original?.chars ?? 0), formatCount(node.chars)]
    this.all.push({
      kind: 'folded',
      step: node.call.reply.index,
      call: callLabel(node.call),
      what: {
        en: `Folded for the model: ${before} characters became ${after}.`,
        zh: `已为模型折叠：${before} 个字符缩为 ${after} 个。`,
      },
    })
  }
}

const foldedOf = follow(() => new Folded())
