import { asText } from '@dsh-lean-loop/core'
import { Allow, parse } from 'partial-json'

/** What arrived of a write that the output limit cut off. */
export interface CutWrite {
  /** Absent when the cut came before the end of the path. */
  readonly path?: string
  /** The whole lines of its content. */
  readonly content: string
  /** Whether the cut came only after the content, so that none of that is missing. */
  readonly complete: boolean
}

/** Undefined when not one whole line arrived. */
export function parseCutWrite(raw: string): CutWrite | undefined {
  const closed = argumentsOf(raw, Allow.OBJ)
  const whole = asText(closed.content)
  const begun = whole ?? asText(argumentsOf(raw, Allow.OBJ | Allow.STR).content) ?? ''
  const content = whole ?? begun.slice(0, begun.lastIndexOf('\n') + 1)
  return content ? { path: asText(closed.file_path), content, complete: whole !== undefined } : undefined
}

function argumentsOf(raw: string, mayBeOpen: number): Record<string, unknown> {
  try {
    return parse(raw, mayBeOpen) ?? {}
  } catch {
    return {}
  }
}
