import { enabled, mode, section } from '@dsh-lean-loop/core'
import { z } from 'zod'

export const keys = {
  enabled,
  fileMutationPolicy: section({
    mode: mode.default('observe').describe('For needless rewrites. `off` turns both mutation guards off.'),
    contentLoss: mode.default('enforce').describe('For writes that destroy content.'),
    minLargeWriteBytes: z.int().min(1).default(8192).describe('Smallest rewrite that counts as large.'),
    reminderLimit: z.int().min(0).default(1).describe('Rewrite reminders in a turn.'),
  }),
}

export const Config = section(keys)

export type Policy = z.output<typeof keys.fileMutationPolicy>
