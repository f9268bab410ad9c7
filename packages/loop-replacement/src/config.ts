import type { Context } from '@deepseek-ai/cordis'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { configOfRow, describeIssues, warn } from '@dsh-lean-loop/core'
import { z } from 'zod'

type Resolved = ConstructorParameters<typeof AgentLoop>[1]

export type LoopConfig = Partial<Resolved>

const OFFICIAL_ROW = 'agent-loop'

/**
 * Splits a row's config into the loop's and the policy's. Keys that it does not set come from the official loop's row.
 * A mistake is named on stderr and costs only the policy and the layer of loop settings that holds it.
 */
export function readConfig(ctx: Context, input: unknown, Policy: z.ZodType): { loop: Resolved; convergence?: unknown } {
  const problems: string[] = []
  const loopKeys = Object.keys(AgentLoop.Config.dict ?? {}).map((key) => [key, z.unknown().optional()])
  const row = z.strictObject({ ...Object.fromEntries(loopKeys), convergence: Policy }).safeParse(input ?? {})
  if (!row.success) problems.push(describeIssues(row.error))

  const { convergence: _, ...own } = z.looseObject({}).catch({}).parse(input)
  let settings = {}
  for (const layer of [() => configOfRow(ctx, OFFICIAL_ROW), () => own]) {
    try {
      const merged = { ...settings, ...layer() }
      resolve(merged)
      settings = merged
    } catch (error) {
      problems.push(error instanceof Error ? error.message : String(error))
    }
  }

  const loop = resolve(settings)
  if (problems.length === 0) return { loop, convergence: row.data?.convergence }
  warn(`invalid config (${problems.join('; ')}). DSH runs as with the official loop, without the policy.`)
  return { loop }
}

const resolve = (settings: object): Resolved => AgentLoop.Config(structuredClone(settings) as Resolved)
