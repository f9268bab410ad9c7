import { z } from 'zod'
import type { Refusal } from './types.ts'

const PREFIX = 'Error: '

const Shape = z.object({
  code: z.string().regex(/^[A-Z][A-Z_]+$/),
  message: z.string(),
  nextAction: z.string(),
  retryable: z.boolean(),
})

/** One line of JSON. The host puts `Error: ` before it. */
export const formatRefusal = ({ code, message, nextAction, retryable }: Refusal): string =>
  JSON.stringify({ code, message, nextAction, retryable })

/** The refusal that a tool error holds, if it is one. */
export function parseRefusal(text: string): Refusal | undefined {
  if (!text.startsWith(`${PREFIX}{"code":`)) return undefined
  try {
    return Shape.parse(JSON.parse(text.slice(PREFIX.length)))
  } catch {
    return undefined
  }
}
