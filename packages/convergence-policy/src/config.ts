import { enabled, mode, section } from '@dsh-lean-loop/core'
import { z } from 'zod'

export const runtimeKeys = {
  mode: mode.default('enforce').describe('For the no-progress and shell-size rules.'),
  noProgressLimit: z.int().min(1).default(2).describe('Repeats without progress that may run; the next is refused.'),
  maxIgnoredRefusals: z
    .int()
    .min(0)
    .default(3)
    .describe('No-progress refusals with no progress between them before the turn is stopped; 0 never stops it.'),
  maxShellCommandBytes: z.int().min(1).default(4096).describe('Longest shell command.'),
  maxInlineScriptBytes: z
    .int()
    .min(1)
    .default(512)
    .describe('Longest script given to `python -c`, `node -e`, `pwsh -Command` and the like.'),
}

export const keys = {
  enabled,
  softStepBudget: z.int().min(1).default(8).describe('Steps of one turn before its one reminder.'),
  runtimePolicy: section(runtimeKeys),
}

export const Config = section(keys)

export type RuntimePolicy = z.output<typeof Config>['runtimePolicy']
