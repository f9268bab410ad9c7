import { type Agent, type LiveCall, type Notice, needlessArguments, type Result } from '@dsh-lean-loop/core'
import { failureOf, payloadBytes } from './failure.ts'
import { leaveOut, offerCutWrite, offerRedo, offerScript, RETRY_TOOL } from './messages.ts'
import { openReference } from './references.ts'
import { canSave, freePath } from './save.ts'

/** Less than this of a cut write is cheaper to generate again than to save in a step of its own. */
const MIN_OFFERED_CUT_CHARS = 1000

/** Keeps a failed call for a retry, and tells the model what it can do about the failure. */
export async function offer(
  call: LiveCall,
  result: Result,
  agent: Agent,
  minBytes: number,
): Promise<Notice | undefined> {
  if (call.parentId || call.name === RETRY_TOOL.name || result.status === 'ok') return undefined
  const failure = agent.tool(RETRY_TOOL.name) && failureOf(call, result, minBytes)
  if (!failure) {
    const needless = needlessArguments(call.args, result)
    const handle = agent.history.pending(call.id)?.handle ?? call.id
    return needless.length > 0 ? leaveOut(handle, call, needless) : undefined
  }
  const savesFile = failure.cause === 'script' || failure.cause === 'cut'
  if (savesFile && !canSave(agent)) return undefined

  const { handle } = await openReference(call, failure, agent)
  if (failure.cause === 'script') return offerScript(handle, call, payloadBytes(call))
  if (failure.cause !== 'cut') return offerRedo(handle, call, failure, payloadBytes(call))
  const { arrived } = failure
  if (arrived.content.length < MIN_OFFERED_CUT_CHARS) return undefined
  return offerCutWrite(handle, arrived, arrived.path && (await freePath(arrived.path, agent)))
}
