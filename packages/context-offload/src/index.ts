import { catalogAt, definePlugin, follow, keepsCacheLong, perAgent, type Reply } from '@dsh-lean-loop/core'
import { Account } from './account.ts'
import { Config } from './config.ts'
import { foldResults, openUnseenOrphans } from './fold/index.ts'
import { OFFLOAD_TOOL, RECALL_TOOL } from './messages.ts'
import { planFlush } from './plan.ts'
import { Protection } from './protection.ts'
import { recall } from './recall.ts'
import { release } from './release.ts'
import { report } from './report.ts'
import { select, unitsOf } from './selection.ts'

export { savingsOf } from './account.ts'
export { type Price, type PriceSettings, priceOf } from './prices.ts'
export { Config }

export default definePlugin({
  name: 'context-offload',
  inject: ['tools'],
  Config,
  setup(hooks, config, ctx) {
    const settings = {
      ...config,
      catalog: catalogAt(ctx.baseUrl),
      keepsCacheLong: (provider: string) => keepsCacheLong(ctx, provider),
    }
    const accountOf = follow((history) => new Account(history, settings))
    const protectionOf = follow((history) => new Protection(history, config.protectTools))
    const requestedOf = perAgent(() => new Set<Reply>())

    hooks.report((history) => report(history, accountOf(history)))

    hooks.tool({
      ...OFFLOAD_TOOL,
      execute(request, { agent }) {
        const { replies, text } = select(request, agent.history, protectionOf(agent.history))
        for (const reply of replies) requestedOf(agent).add(reply)
        return { text }
      },
    })

    hooks.tool({ ...RECALL_TOOL, execute: (request, { agent }) => recall(request, agent.history) })

    hooks.beforeRetry(openUnseenOrphans)
    hooks.betweenSteps((agent) => {
      const protection = protectionOf(agent.history)
      const fold = () =>
        foldResults(agent, { isProtected: (call) => protection.covers(call), foldNew: config.enabled && config.fold })

      const requested = requestedOf(agent)
      if (requested.size > 0) release(agent, unitsOf(requested, agent.history))
      requested.clear()
      fold()
      if (!config.enabled) return

      const { history, promptChanging } = agent
      const situation = { history, promptChanging, account: accountOf(history), protection, now: Date.now() }
      const due = planFlush(situation, settings)
      // A subagent can be limited to a few tools, and nothing may go that it could not get back.
      if (due.length === 0 || !agent.tool(RECALL_TOOL.name)) return
      release(agent, due)
      fold()
    })
  },
})
