import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { Agent } from './agent.ts'
import { type Claim, claim, holderFor } from './claims.ts'
import { Hooks } from './hooks.ts'
import { assertSameHost } from './host/context.ts'
import { claimLeanCommand } from './lean-command.ts'

/** A Cordis plugin, ready for `ctx.plugin` or a profile row. */
export interface Plugin<Schema extends z.ZodType> {
  readonly name: string
  readonly inject: string[]
  readonly Config: Schema
  apply(ctx: Context, config?: z.input<Schema>): void | Promise<void>
}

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
  function apply(ctx: Context, input: unknown): void {
    assertSameHost(ctx)
    const config = Config.parse(input)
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
  return { name, inject, Config, apply }
}

/** A group of config keys. It rejects unknown ones, and may be left out or, as YAML has it, left empty. */
export const section = <Shape extends z.ZodRawShape>(shape: Shape) => {
  const group = z.strictObject(shape)
  return z.preprocess((value: z.input<typeof group> | null) => value ?? {}, group).prefault(null)
}

export const enabled = z.boolean().default(true).describe('The whole policy.')

export const mode = z.enum(['off', 'observe', 'enforce'])
