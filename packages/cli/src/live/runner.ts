// A plugin that runs inside the user's DSH, so it imports no package. It gives one agent the task and reports on stdout.
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { TokenUsage } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-tools'

export interface Job {
  provider: string
  model: string
  task: string
  maxSteps: number
  /** False stops after start-up. */
  send: boolean
}

export type Sighting =
  | { type: 'started' }
  | { type: 'step'; usage?: TokenUsage }
  | { type: 'call'; error?: string }
  | { type: 'end'; outcome: string; error?: { message: string; code?: string } }

/** Starts each line of stdout that holds a sighting. */
export const MARK = 'live-runner '

export const name = 'live-runner'

export function apply(ctx: Context, job: Job): void {
  run(ctx, job)
    .catch((error: Error) => report({ type: 'end', outcome: 'error', error: { message: error.message } }))
    .finally(() => ctx.get('appExit')(0))
}

async function run(ctx: Context, { provider, model, task, maxSteps, send }: Job): Promise<void> {
  await ctx.get('loader').await()
  const [llm, agents] = [ctx.get('llm'), ctx.get('agents')]
  if (!llm || !agents) throw new Error('DSH started without its llm or agents service')
  await llm.resolveModelInfo(provider, model)
  const { agent } = await agents.create({
    sessionId: `session-${randomUUID()}` as never,
    meta: { cwd: process.cwd() },
    agentOptions: { provider, model },
  })
  report({ type: 'started' })
  if (!send) return

  watch(ctx, agent, maxSteps)
  const content = [{ type: 'text', text: task }]
  agent.followup({ id: randomUUID(), role: 'user', content, source: { kind: 'user' } } as never)
  // On DSH 0.2 a subagent works in the background, and its report starts another turn.
  do await agent.whenIdle()
  while ((await ctx.get('subagents')?.waitForChildren?.(agent)) || agent.status !== 'idle')
}

/** Subagents are billed too, so their steps and calls count. */
function watch(ctx: Context, agent: Agent, maxSteps: number): void {
  let steps = 0
  ctx.on('agent/pre-step', (_, next) => {
    if (steps >= maxSteps) throw new Error(`stopped at maxSteps (${maxSteps})`)
    return next()
  })
  ctx.on('tools/result', (_, { isError, content }) => {
    const text = content.find((block) => block.type === 'text')?.text
    report({ type: 'call', error: isError ? text : undefined })
  })
  ctx.on('session/event', (session, { type, data }) => {
    if (type === 'assistant/message') {
      steps += 1
      report({ type: 'step', usage: data.usage })
    }
    if (type === 'turn/end' && session === agent.session) {
      const { reason } = data
      report({ type: 'end', outcome: reason.kind, error: reason.kind === 'error' ? reason.error : undefined })
    }
  })
}

function report(sighting: Sighting): undefined {
  console.log(MARK + JSON.stringify(sighting))
}
