/** Gathers, from a running agent, the plain data that the rule judges. */
import { type Agent, type Call, excerptOf, isAbsolute, isShell, POLLING_TOOLS, type Result } from '@dsh-lean-loop/core'
import type { Attempt, FileState, Prospect } from './types.ts'

/** The content of these changes while their size and times stay the same. */
const VIRTUAL_FILE = /^\/(?:dev|proc|sys)\//
/** A sandboxed shell has a temporary folder of its own, which the host's file service does not see. */
const SHELLS_OWN_FILE = /^\/tmp\/[^/]*$/

const starts = new WeakMap<Call, { time: number; file?: FileState; pollsWork: boolean }>()

/** Notes how things stand just before a call runs. */
export async function begin(call: Call, agent: Agent): Promise<Prospect> {
  const file = await fileOf(call, agent)
  const pollsWork = POLLING_TOOLS.includes(call.name) && agent.hasBackgroundWork()
  starts.set(call, { time: Date.now(), file, pollsWork })
  return { call, file, hasBackgroundWork: () => agent.hasBackgroundWork() }
}

export function finish(call: Call, result: Result, agent: Agent): Attempt | undefined {
  const logged = agent.history.pending(call.id)
  if (!logged) return undefined
  // A call that another plugin refused has no start, nor has one made while the rules are off.
  const { time = result.status === 'refused' ? Date.now() : -Infinity, file, pollsWork } = starts.get(call) ?? {}
  const chars = result.text.length
  return {
    call,
    nested: logged.nested,
    result,
    step: logged.reply.index,
    millis: Date.now() - time,
    file,
    work: pollsWork && result.status === 'ok' ? (agent.hasBackgroundWork() ? 'running' : 'ended') : undefined,
    visibility() {
      // The model has not had a result that is still on its way, nor all of one that the host has cut to size.
      if (!logged.answer) return 'folded'
      return logged.visibility === 'full' && logged.answer.result.text.length < chars ? 'folded' : logged.visibility
    },
  }
}

/** The one file that a call reads or edits, unless it is in doubt which file that is or whether it has changed. */
async function fileOf(call: Call, agent: Agent): Promise<FileState | undefined> {
  const { effect, paths } = call.meaning
  const path =
    effect === 'edit' && paths.length === 1 ? paths[0] : effect === 'look' ? excerptOf(call)?.path : undefined
  if (path === undefined) return undefined
  if (isShell(call.name) && (SHELLS_OWN_FILE.test(path) || (!isAbsolute(path) && agent.hasPersistentShell(call.name))))
    return undefined
  const file = await agent.file(path)
  return file && !VIRTUAL_FILE.test(file.id) ? { id: file.id, version: file.version } : undefined
}
