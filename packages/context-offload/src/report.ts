import { formatCount, type History, type ReportPart } from '@dsh-lean-loop/core'
import type { Account } from './account.ts'
import { releasesOf } from './releases.ts'

/** What the user reads of this plugin, in `/lean` and the web UI. */
export const report = (history: History, account: Account): ReportPart => ({
  interventions: releasesOf(history).flushes.map(({ step, calls }) => ({
    kind: 'offloaded',
    step,
    what: { en: `${formatCount(calls)} call(s) left the context.`, zh: `${formatCount(calls)} 次调用已移出上下文。` },
  })),
  savings: account.savings,
})
