import {
  type Agent,
  type Args,
  type Call,
  formatRefusal,
  linesOf,
  missingFrom,
  needlessArguments,
  READ_TOOLS,
  type Result,
  shellScript,
  type ToolContext,
  textsInView,
  unseenLines,
} from '@dsh-lean-loop/core'
import type { Failure } from './failure.ts'
import { changedSince, NEEDS_PATH, PATH_IS_FIXED } from './messages.ts'

/** Windows PowerShell reads a script without this mark in the system's legacy code page. */
const BOM = '\uFEFF'

export interface Reference {
  readonly call: Call
  readonly failure: Failure
  /** The file's text when the call failed, and how long the history was. */
  readonly before: { readonly text?: string; readonly entries: number }
  tries: number
}

export async function openReference(call: Call, failure: Failure, agent: Agent): Promise<Reference> {
  const text = call.name === 'write' ? await currentText(agent, call.meaning.paths[0] ?? '') : undefined
  return { call, failure, before: { text, entries: agent.history.entries.length }, tries: 0 }
}

/** The tools that can save a refused command. */
export const saveTool = (agent: Agent) => agent.tool('write', 'str_replace_editor')

/** Runs the call again through the whole pipeline. It throws, having run nothing, when that would be wrong. */
export async function retry(reference: Reference, filePath: string | undefined, context: ToolContext): Promise<Result> {
  const { call, failure } = reference
  if (failure.cause === 'script') return saveScript(reference, filePath, context)

  const [path = ''] = call.meaning.paths
  if (filePath && context.agent.history.fileId(filePath) !== call.files[0]) throw new Error(PATH_IS_FIXED)
  // An edit replaces only text that it quotes exactly.
  if (call.name === 'write') await assertNothingUnseen(reference, path, context.agent)
  const result = await context.run(call.name, without(call.args, failure.drop))
  // A guard's refusal can have hidden an escalation error behind it.
  const drop = needlessArguments(result)
  return drop.length > 0 ? context.run(call.name, without(call.args, drop)) : result
}

async function saveScript(reference: Reference, path: string | undefined, { agent, run }: ToolContext) {
  if (!path?.trim()) throw new Error(NEEDS_PATH)
  await assertNothingUnseen(reference, path, agent)
  const script = shellScript(reference.call) ?? ''
  const content = reference.call.name === 'pwsh' && /\P{ASCII}/u.test(script) ? BOM + script : script
  if (saveTool(agent) === 'write') return run('write', { file_path: path, content })
  const absolutePath = (await agent.file(path))?.absolutePath ?? path
  return run('str_replace_editor', { command: 'create', path: absolutePath, file_text: content })
}

/** The host's read-before-write gate can be off, and takes a five-line read for the whole file when it is on. */
async function assertNothingUnseen({ before }: Reference, path: string, agent: Agent): Promise<void> {
  const text = await currentText(agent, path)
  if (text === undefined || text === before.text) return
  const { entries, view } = agent.history
  const looked = entries
    .slice(before.entries)
    .some(
      (entry) =>
        'result' in entry && entry.result.status === 'ok' && entry.call.files.includes(agent.history.fileId(path)),
    )
  const added = missingFrom(linesOf(before.text ?? ''), linesOf(text))
  if (looked && unseenLines(added, textsInView(view.seen)).length === 0) return
  throw new Error(formatRefusal(changedSince(path, agent.tool(...READ_TOOLS))))
}

const currentText = async (agent: Agent, path: string) => (await agent.file(path))?.text()

const without = (args: Args, names: readonly string[]): Args =>
  Object.fromEntries(Object.entries(args).filter(([name]) => !names.includes(name)))
