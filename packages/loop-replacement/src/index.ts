import type { Context } from '@deepseek-ai/cordis'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { containLoad, type Plugin } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import type { LoopConfig } from './config.ts'
import { reportPolicyFault, startRow } from './row.ts'

export { type LoopConfig, loopKeys, rowSchema } from './config.ts'
export { reportPolicyFault } from './row.ts'

/** The official loop's keys, flat, and the policy's under `convergence`. */
export type ReplacementConfig<Schema extends z.ZodType> = LoopConfig & { convergence?: z.input<Schema> }

/**
 * A subclass of the official loop that overrides nothing, and mounts `policy` beside it.
 * In a profile that has the official loop switched on, it mounts the policy alone.
 */
export function replaceLoop<Schema extends z.ZodType>(
  policy: Plugin<Schema>,
): new (
  ctx: Context,
  config?: ReplacementConfig<Schema>,
) => AgentLoop {
  class LeanLoop extends AgentLoop {
    // biome-ignore lint/correctness/noUnreachableSuper: calling `super` is what registers a loop.
    constructor(ctx: Context, input?: ReplacementConfig<Schema>) {
      const loop = containLoad(ctx, () => startRow(ctx, input, policy), reportPolicyFault)
      // biome-ignore lint/correctness/noConstructorReturn: without `super`, a constructor has to return an object.
      if (!loop) return {} as LeanLoop
      super(ctx, loop)
    }
  }
  // Cordis would validate against the inherited schema, and fail the row for a mistake that costs only the policy.
  return Object.assign(LeanLoop, { Config: undefined })
}
