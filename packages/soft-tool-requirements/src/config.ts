import { enabled, section } from '@dsh-lean-loop/core'
import { z } from 'zod'

export const keys = {
  enabled,
  softToolRequirement: section({
    enabled: z.boolean().default(true).describe('The `softToolRequirements` service and `/require`.'),
    reminderLimit: z.int().min(0).default(1).describe('Reminders for each requirement.'),
    maxViolations: z.int().min(0).default(2).describe('Detours refused before a requirement lapses.'),
  }),
}

export const Config = section(keys)
