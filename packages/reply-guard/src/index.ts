import { definePlugin } from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { SOURCE } from './messages.ts'
import { CODES, report } from './report.ts'
import { watchReply } from './watch.ts'

export { Config } from './config.ts'
export type { CallNames } from './false-calls.ts'
export { type Fault, faultOf } from './fault.ts'
export { RECOVERIES } from './report.ts'

export default definePlugin({
  name: 'reply-guard',
  inject: ['tools'],
  Config,
  codes: CODES,
  advice: [SOURCE],
  setup(hooks, { enabled }) {
    if (!enabled) return
    hooks.onReply(watchReply)
    hooks.report(report)
  },
})
