import type { Context, Plugin as CordisPlugin } from '@deepseek-ai/cordis'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { assertSameHost, type Plugin } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import { type LoopConfig, readConfig } from './config.ts'

export type { LoopConfig }

/** The official loop's keys, flat, and the policy's under `convergence`. */
export type ReplacementConfig<Schema extends z.ZodType> = LoopConfig & { convergence?: z.input<Schema> }

/**
 * A subclass of the official loop that overrides nothing, and mounts `policy` beside it.
 * Whatever its config holds, it runs: a row that failed would leave DSH with no loop.
 */
export function replaceLoop<Schema extends z.ZodType>(
  policy: Plugin<Schema>,
): new (
  ctx: Context,
  config?: ReplacementConfig<Schema>,
) => AgentLoop {
  class LeanLoop extends AgentLoop {
    constructor(ctx: Context, input?: ReplacementConfig<Schema>) {
      assertSameHost(ctx)
      const { loop, convergence } = readConfig(ctx, input, policy.Config)
      super(ctx, loop)
      if (convergence) ctx.plugin(policy as CordisPlugin, convergence)
    }
  }
  // Cordis would validate against the inherited schema, and fail the row, before the constructor could step in.
  return Object.assign(LeanLoop, { Config: undefined })
}
