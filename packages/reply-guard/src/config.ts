import { section } from '@dsh-lean-loop/core'
import { z } from 'zod'

export const Config = section({
  enabled: z.boolean().default(true).describe('Recover from runaway, cut and broken replies.'),
})
