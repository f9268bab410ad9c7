import { definePlugin } from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { RETRY_TOOL, SOURCE } from './messages.ts'
import { offer } from './offer.ts'
import { CODES, report } from './report.ts'
import { retry } from './retry.ts'

export { Config, keys, runtimeKeys } from './config.ts'

export default definePlugin({
  name: 'failure-recovery',
  inject: ['tools'],
  Config,
  codes: CODES,
  advice: [SOURCE],
  setup(hooks, { enabled, recoverFailedWrites, runtimePolicy: { minLargeWriteBytes, recoveryAttemptLimit } }) {
    if (!enabled || !recoverFailedWrites) return
    hooks.afterCall((call, result, agent) => offer(call, result, agent, minLargeWriteBytes))
    hooks.tool({ ...RETRY_TOOL, execute: (input, context) => retry(input, context, recoveryAttemptLimit) })
    hooks.report(report)
  },
})
