import { formatCount, type Notice, type Refusal } from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { Failure } from './failure.ts'

export const SOURCE = 'loop-write-recovery'

export const RETRY_TOOL = {
  name: 'retry_failed_write',
  effect: 'edit' as const,
  carries: true,
  description:
    'Redo a failed large write, edit or command of this turn without sending its content again. Use it only when a notice offers it.',
  input: z.object({
    call_id: z.string(),
    file_path: z.string().optional().describe('For a refused shell command: where to save it as a script.'),
  }),
}

export function offer(id: string, failure: Failure): Notice {
  const retry = (more = {}) => `${RETRY_TOOL.name}(${JSON.stringify({ call_id: id, ...more })})`
  const how = {
    escalation: `${retry()} redoes it without ${failure.drop.join(' and ')}.`,
    unread: `Read the file, and if the change still stands, ${retry()} redoes it.`,
    script: `${retry({ file_path: '<path>' })} saves the command as a script, which you can then run by its path.`,
  }[failure.cause]
  return {
    source: SOURCE,
    summary: `${formatCount(failure.bytes)} bytes kept for a retry`,
    text: `That call had no effect, and its ${formatCount(failure.bytes)} bytes are kept for this turn. Do not send them again. ${how}`,
  }
}

export const leaveOut = (names: readonly string[]): Notice => ({
  source: SOURCE,
  summary: 'Needless escalation arguments',
  text: `Send that call again without ${names.join(' and ')}.`,
})

export const UNAVAILABLE: Refusal = {
  code: 'RECOVERY_UNAVAILABLE',
  message: 'No open reference has this call_id: it is unknown, used up or from an earlier turn.',
  nextAction: 'If the change is still needed, make the original call again with its full content.',
  retryable: false,
}

export const changedSince = (path: string, readTool: string | undefined): Refusal => ({
  code: 'CONTENT_LOSS',
  message: `${path} now holds content that you have not seen, and the retry would overwrite it.`,
  nextAction: `View the file${readTool ? ` with ${readTool}` : ''}, and retry only if overwriting it is still right.`,
  retryable: true,
})

export const NEEDS_PATH = 'file_path is required: say where to save the command as a script'

export const PATH_IS_FIXED = 'leave out file_path: a write or edit is redone at its original path'

export const scriptSaved = (path: string): string => `Saved the command as ${path}. It has not been run.`
