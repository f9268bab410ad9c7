import { type Agent, definePlugin, follow, perAgent, type Reply } from '@dsh-lean-loop/core'
import { Account } from './account.ts'
import { Config } from './config.ts'
import { OFFLOAD_TOOL, placeholder, queued, RECALL_TOOL } from './messages.ts'
import { planFlush } from './plan.ts'
import { recall } from './recall.ts'
import { report } from './report.ts'
import { select } from './selection.ts'
import { Protection, runsOf, type Unit, unitsOf } from './units.ts'
import { WorkingSet } from './working-set.ts'

export { PRICES, type Price, priceOf } from './prices.ts'
export { Config }

export default definePlugin({
  name: 'context-offload',
  inject: ['tools'],
  Config,
  setup(hooks, config) {
    const protection = new Protection(config.protectTools)
    const accountOf = follow(() => new Account(config))
    const workingSetOf = follow(() => new WorkingSet())
    const requestedOf = perAgent(() => new Set<Reply>())
    hooks.report((history) => report(accountOf(history)))

    hooks.tool({
      ...OFFLOAD_TOOL,
      execute(request, { agent }) {
        const { units, missed } = select(request, agent.history, protection)
        for (const { reply } of units) requestedOf(agent).add(reply)
        return { text: queued(units, missed) }
      },
    })

    hooks.tool({
      ...RECALL_TOOL,
      execute: ({ call_id, offset = 0 }, { agent }) => recall(agent.history, call_id, offset),
    })

    hooks.betweenSteps((agent) => {
      const requested = requestedOf(agent)
      if (requested.size > 0)
        release(
          agent,
          unitsOf(agent.history.view.nodes).filter(({ reply }) => requested.has(reply)),
        )
      requested.clear()
      if (!config.enabled) return
      const situation = {
        history: agent.history,
        account: accountOf(agent.history),
        workingSet: workingSetOf(agent.history),
        protection,
        now: Date.now(),
      }
      const due = planFlush(situation, config)
      // A subagent can be limited to a few tools, and nothing may go that it could not get back.
      if (due.length > 0 && agent.tool(RECALL_TOOL.name)) release(agent, due)
    })
  },
})

function release(agent: Agent, units: readonly Unit[]): void {
  for (const run of runsOf(units))
    agent.replace(
      run.flatMap(({ nodes }) => nodes),
      placeholder(run),
    )
}
