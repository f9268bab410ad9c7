import type { Refusal } from '@dsh-lean-loop/core'
import type { ToolCall } from '../host/types.ts'

const PREFIX = 'Error: '

/** A call and those of its program, with each refusal's line of JSON put into words. The rest is left as it is. */
export function rewordRefusals(call: ToolCall, reword: (refusal: Refusal) => string): ToolCall {
  const refusal = refusalOf(call)
  if (refusal) return { ...call, content: [{ type: 'text', text: reword(refusal) }] }
  const subCalls = call.subCalls?.map((subCall) => rewordRefusals(subCall, reword))
  return subCalls?.some((subCall, index) => subCall !== call.subCalls?.[index]) ? { ...call, subCalls } : call
}

function refusalOf({ isError, content }: ToolCall): Refusal | undefined {
  const text = content?.[0]?.text
  if (!isError || !text?.startsWith(`${PREFIX}{"code":`)) return undefined
  try {
    const refusal = JSON.parse(text.slice(PREFIX.length))
    return typeof refusal.message === 'string' && typeof refusal.nextAction === 'string' ? refusal : undefined
  } catch {
    return undefined
  }
}
