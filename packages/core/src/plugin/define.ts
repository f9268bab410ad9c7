import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { z } from 'zod'
import type { Dispose } from '../host/types.ts'
import type { Declarations, Hooks } from '../types.ts'
import { type Plugin, withConfig } from './config.ts'
import { createHooks } from './hooks.ts'
import { mountLeanCommand } from './lean-command.ts'
import { addMount, type Mount } from './mounts.ts'

interface Definition<Schema extends z.ZodType> extends Omit<Plugin<Schema>, 'apply'>, Declarations {
  setup(hooks: Hooks, config: z.output<Schema>, ctx: Context): void
}

/** Makes a plugin that can be mounted anywhere and more than once, and that acts once for each agent. */
export function definePlugin<Schema extends z.ZodType>(definition: Definition<Schema>): Plugin<Schema> {
  const { name, inject, Config, codes, advice, setup } = definition

  function apply(ctx: Context, config: z.output<Schema>): void {
    const mount: Mount = {
      configured: !isDeepStrictEqual(config, Config.parse({})),
      codes,
      advice,
      tools: new Map(),
      subcommands: new Map(),
      start() {
        const disposers: Dispose[] = []
        const hooks = createHooks(ctx, name, mount, (dispose) => disposers.push(dispose))
        setup(hooks, config, ctx)
        return () => {
          for (const dispose of disposers.splice(0).reverse()) dispose()
        }
      },
    }
    addMount(ctx, name, mount)
    mountLeanCommand(ctx)
  }
  return withConfig({ name, inject, Config, apply })
}
