import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import { Agent } from './agent.ts'
import { type Claim, claim, holderFor } from './claims.ts'
import { type Plugin, withConfig } from './config.ts'
import { Hooks } from './hooks.ts'
import { claimLeanCommand } from './lean-command.ts'

interface Definition<Schema extends z.ZodType> extends Omit<Plugin<Schema>, 'apply'> {
  setup(hooks: Hooks, config: z.output<Schema>, ctx: Context): void
}

/** Makes a plugin that can be mounted anywhere and more than once, and that acts once for each agent. */
export function definePlugin<Schema extends z.ZodType>({
  name,
  inject,
  Config,
  setup,
}: Definition<Schema>): Plugin<Schema> {
  function apply(ctx: Context, config: z.output<Schema>): void {
    const own: Claim = {
      configured: !isDeepStrictEqual(config, Config.parse({})),
      start() {
        const hooks = new Hooks(ctx, name, (agent) => holderFor(ctx, name, agent) === own)
        setup(hooks, config, ctx)
        own.report = (agent) => hooks.report?.(Agent.of(agent))
        return () => hooks.dispose()
      },
    }
    claim(ctx, name, own)
    claimLeanCommand(ctx)
  }
  return withConfig({ name, inject, Config, apply })
}
