import { enabled, section } from '@dsh-lean-loop/core'
import { z } from 'zod'

export const runtimeKeys = {
  recoveryAttemptLimit: z.int().min(1).default(1).describe('Tries for each recovery reference.'),
  minLargeWriteBytes: z.int().min(1).default(8192).describe('Smallest failed write worth a reference.'),
}

export const keys = {
  enabled,
  recoverFailedWrites: z.boolean().default(true).describe('Offer `retry_failed_write` after a large write fails.'),
  runtimePolicy: section(runtimeKeys),
}

export const Config = section(keys)
