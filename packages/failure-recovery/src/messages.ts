import { type Call, formatCount, formatLines, type Line, type Notice, type Refusal } from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { CutWrite } from './cut-write.ts'
import type { Failure } from './failure.ts'

export const SOURCE = 'loop-write-recovery'

/** A model that fills in every argument, as those do that send a null permission, gives null for one it has no use for. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional()

/** The schema goes out with every request, so the notices explain its arguments, when there is a use for them. */
export const RETRY_TOOL = {
  name: 'retry_failed_write',
  description:
    'Redo a failed write, edit or command of this turn without sending its content again. Use only when offered.',
  effect: 'edit' as const,
  carries: true,
  input: z.object({
    call_id: z.string(),
    file_path: optional(z.string()),
    overwrite: optional(z.boolean()),
  }),
}

export type RetryInput = z.output<typeof RETRY_TOOL.input>

const ENDING_CHARS = 400

const retryCall = (input: RetryInput) => `${RETRY_TOOL.name}(${JSON.stringify(input)})`

/** A notice follows the results of the whole batch, so each says which call it means. */
const kept = (id: string, tool: string, bytes: number, how: string): Notice => ({
  source: SOURCE,
  summary: `${formatCount(bytes)} bytes kept for a retry`,
  text: `The ${tool} call ${id} had no effect, and its ${formatCount(bytes)} bytes are kept for this turn. ${how}`,
})

export function offerRedo(id: string, call: Call, failure: Failure, bytes: number): Notice {
  const redo = `${retryCall({ call_id: id })} redoes it`
  if (failure.cause === 'escalation') {
    return kept(id, call.name, bytes, `Do not send them again: ${redo} without ${failure.drop.join(' and ')}.`)
  }
  const first = failure.cause === 'unread' ? `read ${call.meaning.paths.join(' and ')}` : 'done as its refusal says'
  return kept(
    id,
    call.name,
    bytes,
    `Once you have ${first}, and if the change still stands, ${redo} without your sending it again.`,
  )
}

export const offerScript = (id: string, call: Call, bytes: number): Notice =>
  kept(
    id,
    call.name,
    bytes,
    `Do not send them again: ${retryCall({ call_id: id, file_path: '<a new file in the workspace>' })} saves the command as a script, and says how to run it.`,
  )

export const offerCutWrite = (id: string, { content }: CutWrite, path = '<a new file>'): Notice =>
  kept(
    id,
    'write',
    Buffer.byteLength(content),
    `They can be the first part: ${retryCall({ call_id: id, file_path: path })} saves the ${formatCount(countLines(content))} lines that arrived, and says where they end.`,
  )

export function leaveOut(id: string, call: Call, names: readonly string[]): Notice {
  const wider = names.includes('sandbox_permissions')
    ? ' Ask for wider access only after the sandbox has denied a call, and then with a reason.'
    : ''
  return {
    source: SOURCE,
    summary: 'Needless escalation arguments',
    text: `The ${call.name} call ${id} had no effect: send it again without ${names.join(' and ')}.${wider}`,
  }
}

export const UNAVAILABLE: Refusal = {
  code: 'RECOVERY_UNAVAILABLE',
  message: 'No open reference has this call_id: it is unknown, used up or from an earlier turn.',
  nextAction:
    'If the change is still needed, make the original call again with its full content, in parts if the output limit cut it.',
  retryable: false,
}

export const changedSince = (path: string, lines: readonly Line[], readTool: string | undefined): Refusal => ({
  code: 'CONTENT_LOSS',
  message: `${path} has changed since the call failed, and the retry would overwrite a change that you have not seen.`,
  nextAction: `View ${lines.length > 0 ? `lines ${formatLines(lines)} of ` : ''}the file${readTool ? ` with ${readTool}` : ''}, and retry only if replacing it is still right.`,
  retryable: true,
})

export const NEEDS_PATH = 'file_path is required: name a new file to save it in'

export const PATH_IS_FIXED = 'leave out file_path: this call is redone at its original path'

export const alreadyExists = (path: string, free: string): string =>
  `${path} already exists, and this is saved only as a new file: retry with file_path ${JSON.stringify(free)}`

/** The call that runs the script has the original's other arguments, and so its `workdir`. */
export function scriptSaved({ name, args }: Call, path: string, command: string, moved: boolean): string {
  const why = moved ? ', because the sandboxed shell cannot see /tmp' : ''
  return `Saved the command as ${path}${why}. It has not been run. To run it: ${name}(${JSON.stringify({ ...args, command })})`
}

export function cutWriteSaved(arrived: CutWrite, path: string, elsewhere: boolean, editTool?: string): string {
  const lines = countLines(arrived.content)
  const move = elsewhere ? ` ${arrived.path} itself is untouched: move the finished file there.` : ''
  if (arrived.complete)
    return `Saved all ${lines} lines as ${path}. The cut came after them, so none is missing.${move}`
  const append = editTool ? `add each part after the last lines with ${editTool}, or ` : ''
  return `Saved lines 1-${lines} as ${path}. The file is not finished; read it if you need what it holds. Go on from line ${lines + 1}: ${append}write each part to a file of its own and join the files.${move} It now ends with:\n${ending(arrived.content)}`
}

const countLines = (text: string): number => text.split('\n').length - (text.endsWith('\n') ? 1 : 0)

/** The last lines that fit, or the end of a long one. */
function ending(text: string): string {
  if (text.length <= ENDING_CHARS) return text
  const tail = text.slice(-ENDING_CHARS)
  return tail.slice(tail.trimEnd().indexOf('\n') + 1).toWellFormed()
}
