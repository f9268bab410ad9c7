import {
  type Args,
  formatRefusal,
  needlessArguments,
  READ_TOOLS,
  type Result,
  type ToolContext,
  type ToolOutput,
} from '@dsh-lean-loop/core'
import { wouldLoseContent } from './failure.ts'
import { changedSince, PATH_IS_FIXED, type RetryInput, UNAVAILABLE } from './messages.ts'
import { findById, type Reference, referencesOf } from './references.ts'
import { saveCutWrite, saveScript } from './save.ts'
import { unseenChange } from './snapshot.ts'

/** What `retry_failed_write` does. An attempt that throws has run nothing, and costs no try. */
export async function retry(input: RetryInput, context: ToolContext, maxTries: number): Promise<ToolOutput> {
  const references = referencesOf(context.agent)
  const reference = findById(references, input.call_id, context.agent.history)
  if (!reference) throw new Error(formatRefusal(UNAVAILABLE))

  const result = await attempt(reference, input, context)
  const failed = result.status === 'failed' || result.status === 'refused'
  reference.warned ||= wouldLoseContent(result)
  if (!result.needsRead && !result.refusal?.retryable) reference.tries++
  if (!failed || result.partial || reference.tries >= maxTries) references.delete(reference.handle)
  if (failed) throw new Error(result.text.replace(/^Error: /, ''))
  return { text: result.text }
}

function attempt(reference: Reference, input: RetryInput, context: ToolContext): Promise<Result> {
  const { call, failure } = reference
  if (failure.cause === 'script') return saveScript(call, input.file_path, context)
  if (failure.cause === 'cut') return saveCutWrite(failure.arrived, input.file_path, context)
  return redo(reference, input, context)
}

/** Runs the call again through the whole pipeline. */
async function redo({ call, failure, before, warned }: Reference, input: RetryInput, { agent, run }: ToolContext) {
  if (input.file_path && !call.files.includes(agent.history.fileId(input.file_path))) throw new Error(PATH_IS_FIXED)
  const change = await unseenChange(before, agent)
  if (change) throw new Error(formatRefusal(changedSince(change.path, change.lines, agent.tool(...READ_TOOLS))))

  const overwrite = warned && input.overwrite === true
  let args = failure.cause === 'escalation' ? without(call.args, failure.drop) : call.args
  let result = await run(call.name, args, { overwrite })
  // A guard's refusal comes before the host's checks, so it can have hidden an escalation error and an unread file.
  const drop = needlessArguments(args, result)
  if (drop.length > 0) {
    args = without(args, drop)
    result = await run(call.name, args, { overwrite })
  }
  if (!overwrite || !result.needsRead || result.partial || !agent.tool('read')) return result
  // The model knows what goes, and has chosen not to read it. One line is all that the host's gate asks for.
  for (const path of call.meaning.paths) await run('read', { file_path: path, limit: 1 })
  return run(call.name, args, { overwrite })
}

const without = (args: Args, names: readonly string[]): Args =>
  Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)))
