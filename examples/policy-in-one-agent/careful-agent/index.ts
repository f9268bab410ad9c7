import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import policy from 'dsh-lean-loop/policy'

export const inject = ['agents', 'agentLoop', 'agentDefaultModel']

/** Creates one agent with the policy in its own scope. */
export async function apply(ctx: Context): Promise<void> {
  const { provider, model } = ctx.get('agentDefaultModel').currentSelection()
  await ctx.agents.create({
    sessionId: `careful-${randomUUID()}` as SessionId,
    meta: { cwd: process.cwd() },
    agentOptions: { provider, model },
    async setup(scope) {
      await scope.plugin(policy, { softStepBudget: 12 })
    },
  })
}
