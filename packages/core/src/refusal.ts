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

/** How the error starts for a call whose arguments the output limit cut, or that were not JSON. It is a stored format. */
export const UNREADABLE_CALL = { cut: 'OUTPUT_LIMIT', broken: 'INVALID_JSON' } as const

export const parseUnreadable = (text: string): keyof typeof UNREADABLE_CALL | undefined =>
  (['cut', 'broken'] as const).find((kind) => text.startsWith(`Error: ${UNREADABLE_CALL[kind]}: `))
