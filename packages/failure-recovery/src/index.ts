import { definePlugin, formatRefusal, needlessArguments, perTurn } from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { recoverable } from './failure.ts'
import { leaveOut, offer, RETRY_TOOL, SOURCE, scriptSaved, UNAVAILABLE } from './messages.ts'
import { CODES, report } from './report.ts'
import { openReference, type Reference, retry, saveTool } from './retry.ts'

export { Config, keys, runtimeKeys } from './config.ts'

export default definePlugin({
  name: 'failure-recovery',
  inject: ['tools'],
  Config,
  codes: CODES,
  advice: [SOURCE],
  setup(hooks, { enabled, recoverFailedWrites, runtimePolicy }) {
    if (!enabled || !recoverFailedWrites) return
    const referencesOf = perTurn(() => new Map<string, Reference>())
    hooks.report(report)

    hooks.afterCall(async (call, result, agent) => {
      if (call.parentId) return undefined
      const failure = recoverable(call, result, runtimePolicy.minLargeWriteBytes)
      if (failure && agent.tool(RETRY_TOOL.name) && (failure.cause !== 'script' || saveTool(agent))) {
        const handle = agent.history.pending(call.id)?.handle ?? call.id
        referencesOf(agent).set(handle, await openReference(call, failure, agent))
        return offer(handle, failure)
      }
      const needless = needlessArguments(result)
      return needless.length > 0 ? leaveOut(needless) : undefined
    })

    hooks.tool({
      ...RETRY_TOOL,
      async execute({ call_id, file_path }, context) {
        const references = referencesOf(context.agent)
        // Where a provider reuses ids, the model may give the id that it knows instead of the one that it was offered.
        const handle = references.has(call_id)
          ? call_id
          : [...references].findLast(([, { call }]) => call.id === call_id)?.[0]
        const reference = references.get(handle ?? call_id)
        if (!reference) throw new Error(formatRefusal(UNAVAILABLE))
        const result = await retry(reference, file_path, context)
        if (!result.needsRead && !result.refusal?.retryable) reference.tries++
        if (result.status === 'ok' || reference.tries >= runtimePolicy.recoveryAttemptLimit)
          references.delete(handle ?? call_id)
        if (result.status !== 'ok') throw new Error(result.text.replace(/^Error: /, ''))
        return { text: reference.failure.cause === 'script' && file_path ? scriptSaved(file_path) : result.text }
      },
    })
  },
})
