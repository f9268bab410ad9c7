import { randomUUID } from 'node:crypto'
import { Context } from '@deepseek-ai/cordis'
import Agents, { type Agent } from '@deepseek-ai/dsh-agent'
import LocalFiles from '@deepseek-ai/dsh-fs-local'
import Llm from '@deepseek-ai/dsh-llm'
import Sessions, { type SessionId } from '@deepseek-ai/dsh-session'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as fileTools from '@deepseek-ai/dsh-tool-fs'
import Tools from '@deepseek-ai/dsh-tools'
import leanLoop from 'dsh-lean-loop'
import offload from 'dsh-lean-loop/offload'

/** DSH's services and file tools, and one loop with the policy. The caller registers a model adapter on `ctx.llm`. */
export async function startHost(cwd: string): Promise<Context> {
  const ctx = new Context()
  for (const service of [Llm, Sessions, SystemPrompt, Tools, Agents]) await ctx.plugin(service, {})
  await ctx.plugin(LocalFiles, { cwd })
  await ctx.plugin(fileTools, {})
  await ctx.plugin(leanLoop, { loop: { maxParallelToolCalls: 4 }, convergence: { softStepBudget: 12 } })
  return ctx
}

/** Every agent has the policy. One that works for long gets context offload too, in its own scope. */
export async function createAgent(
  ctx: Context,
  provider: string,
  { longRunning }: { longRunning: boolean },
): Promise<Agent> {
  const { agent } = await ctx.agents.create({
    sessionId: randomUUID() as SessionId,
    agentOptions: { provider, model: 'deepseek-flash' },
    async setup(scope) {
      if (longRunning) await scope.plugin(offload, {})
    },
  })
  return agent
}
