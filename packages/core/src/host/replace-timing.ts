/** The moments at which a replacement would break the cache, or is needed outside a step boundary. */
import type { Context } from '@deepseek-ai/cordis'
import { listen } from './context.ts'
import type { Dispose, HostAgent } from './types.ts'

const prompts = new WeakMap<HostAgent, { readonly text: string; readonly since: number }>()

/**
 * From 0.1.5 a new system prompt or tool list is appended to the history, unless the same step has replaced something:
 * then the head is rewritten. The log learns of the change only after pre-step, so it is noticed as it is assembled.
 */
export const watchPrompt = (ctx: Context): Dispose =>
  listen(
    ctx,
    'system-prompt/assemble',
    async (_assembly, { agent }, next) => {
      const assembly = await next()
      if (agent && agent.session.header.version >= 3) {
        const text = [...assembly.sections.map(({ text }) => text), ...assembly.tools.map(({ name }) => name)].join(
          '\n',
        )
        if (prompts.get(agent)?.text !== text) prompts.set(agent, { text, since: agent.session.seq })
      }
      return assembly
    },
    { prepend: true },
  )

/** Whether the agent's prompt or tools have changed, or were first seen, after the event at `seq`. */
export const promptChangedAfter = (agent: HostAgent, seq: number): boolean => (prompts.get(agent)?.since ?? 0) > seq

/** Runs when a failed request is about to be made again. After an overflow, the host has compacted by then. */
export const onRetry = (ctx: Context, react: (agent: HostAgent) => Promise<unknown>): Dispose =>
  listen(
    ctx,
    'agent/request-error',
    async ({ agent }, next) => {
      const decision = await next()
      if (decision?.kind === 'retry') await react(agent)
      return decision
    },
    { prepend: true },
  )
