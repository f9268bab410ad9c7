import { randomUUID } from 'node:crypto'
import { Context } from '@deepseek-ai/cordis'
import Agents from '@deepseek-ai/dsh-agent'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import Commands from '@deepseek-ai/dsh-commands'
import Llm from '@deepseek-ai/dsh-llm'
import Sessions, { type UserMessage } from '@deepseek-ai/dsh-session'
import Projections from '@deepseek-ai/dsh-session-projection'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import TokenMeter from '@deepseek-ai/dsh-token-meter'
import Tools from '@deepseek-ai/dsh-tools'

/** DSH's own services and loop in this process, with no model, no tools and no files. */
export async function boot({ loop = true } = {}): Promise<Context> {
  const ctx = new Context()
  for (const service of [Llm, Sessions, Projections, SystemPrompt, Tools, Agents, TokenMeter, Commands]) {
    await ctx.plugin(service as never, {} as never)
  }
  if (loop) await ctx.plugin(AgentLoop, { agents: [] })
  return ctx
}

/** A message for `followup` or `steer`, from a person unless `source` says otherwise. */
export const userMessage = (text: string, source: object = { kind: 'user' }) =>
  ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }) as UserMessage
