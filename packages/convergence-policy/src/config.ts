import { enabled, mode, section } from '@dsh-lean-loop/core'
import { z } from 'zod'

const COMMAND_BYTES = 4096
const INLINE_SCRIPT_BYTES = 512

/** The last three have no default here, because whether a limit was set decides what it does. */
export const runtimeKeys = {
  mode: mode.default('enforce').describe('For the no-progress and shell-size rules.'),
  noProgressLimit: z.int().min(1).default(2).describe('Equal outcomes that pass in silence.'),
  maxIgnoredRefusals: z
    .int()
    .min(0)
    .default(3)
    .describe('Stalled steps, with no progress between them, before the last request of a turn; 0 never stops it.'),
  shellSize: z
    .enum(['observe', 'enforce'])
    .optional()
    .describe('Whether the two limits below advise or refuse. Unset: `enforce` if either is set, else `observe`.'),
  maxShellCommandBytes: z.int().min(1).optional().describe(`Longest shell command. Unset: ${COMMAND_BYTES}.`),
  maxInlineScriptBytes: z
    .int()
    .min(1)
    .optional()
    .describe(
      `Longest script given to \`python -c\`, \`node -e\`, \`pwsh -Command\` and the like. Unset: ${INLINE_SCRIPT_BYTES}.`,
    ),
}

export const keys = {
  enabled,
  softStepBudget: z.int().min(1).default(8).describe('Steps of one turn before its one reminder.'),
  runtimePolicy: section(runtimeKeys),
}

export const Config = section(keys)

export type RuntimePolicy = z.output<typeof Config>['runtimePolicy']

export function shellLimitsOf({ shellSize, maxShellCommandBytes, maxInlineScriptBytes }: RuntimePolicy) {
  const chosen = maxShellCommandBytes ?? maxInlineScriptBytes
  return {
    enforced: shellSize ? shellSize === 'enforce' : chosen !== undefined,
    commandBytes: maxShellCommandBytes ?? COMMAND_BYTES,
    inlineScriptBytes: maxInlineScriptBytes ?? INLINE_SCRIPT_BYTES,
  }
}
