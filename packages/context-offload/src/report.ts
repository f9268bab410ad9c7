import type { ReportPart } from '@dsh-lean-loop/core'
import type { Account } from './account.ts'

/** What the user reads of this plugin, in `/lean` and the web UI. */
export const report = ({ flushes, bill, billWithout, context }: Account): ReportPart => ({
  interventions: flushes.map(({ step, calls }) => ({
    kind: 'offloaded',
    step,
    what: { en: `${calls} call(s) left the context.`, zh: `${calls} 次调用已移出上下文。` },
  })),
  savings: {
    bill,
    billWithout,
    output: 0,
    parts: { folding: 0, offload: billWithout - bill, refetching: 0, refusals: 0 },
    context,
  },
})
