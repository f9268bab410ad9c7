import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { describeIssues, section } from '@dsh-lean-loop/core'
import { z } from 'zod'

export type ResolvedLoopConfig = ConstructorParameters<typeof AgentLoop>[1]

export type LoopConfig = Partial<ResolvedLoopConfig>

export interface Settings {
  /** The loop's keys that the user has set, on either row. */
  readonly loop: LoopConfig
  /** Absent after a mistake. */
  readonly convergence?: unknown
  readonly mistake?: string
}

/** Fills in the defaults, with the schema of the host that is running. It throws on a bad value. */
export const resolveLoop = (config: LoopConfig): ResolvedLoopConfig =>
  AgentLoop.Config(structuredClone(config) as ResolvedLoopConfig)

const checkedByHost = (key: string) =>
  z
    .unknown()
    .superRefine((value, check) => {
      try {
        resolveLoop({ [key]: value })
      } catch (error) {
        check.addIssue(messageOf(error))
      }
    })
    .optional()

type LoopKeys = { [Key in keyof LoopConfig]-?: z.ZodOptional<z.ZodType<LoopConfig[Key], LoopConfig[Key]>> }

/** The official loop's keys, whichever this host has. */
export const loopKeys = Object.fromEntries(
  Object.keys(AgentLoop.Config.dict ?? {}).map((key) => [key, checkedByHost(key)]),
) as unknown as LoopKeys

/** The replacement's config: the official loop's keys, flat, and the policy's under `convergence`. */
export const rowSchema = <Policy extends z.ZodType>(convergence: Policy) =>
  section<LoopKeys & { convergence: Policy }>({ ...loopKeys, convergence })

/**
 * Splits a row's config into the loop's and the policy's. A loop key that it does not set comes from `inherited`.
 * A mistake costs only the policy, and the loop keys of the row that has it.
 */
export function readSettings(input: unknown, inherited: () => LoopConfig, Policy: z.ZodType): Settings {
  const row = rowSchema(Policy).safeParse(input)
  const own = z.object(loopKeys).safeParse(input).data
  const mistakes = row.success ? [] : [describeIssues(row.error)]
  let loop: LoopConfig = { ...own }
  try {
    const merged = { ...inherited(), ...own }
    resolveLoop(merged)
    loop = merged
  } catch (error) {
    mistakes.push(messageOf(error))
  }
  return mistakes.length > 0 ? { loop, mistake: mistakes.join('; ') } : { loop, convergence: row.data?.convergence }
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
