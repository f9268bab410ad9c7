/** The retries that save a payload as a new file. */
import { basename } from 'node:path'
import {
  type Agent,
  type Call,
  EDIT_TOOLS,
  type Result,
  shellScript,
  type ToolContext,
  WRITE_TOOLS,
} from '@dsh-lean-loop/core'
import type { CutWrite } from './cut-write.ts'
import { alreadyExists, cutWriteSaved, NEEDS_PATH, scriptSaved } from './messages.ts'

/** Windows PowerShell reads a script without this mark in the system's legacy code page. */
const BOM = '\uFEFF'

export const canSave = (agent: Agent): boolean => agent.tool(...WRITE_TOOLS) !== undefined && !agent.isReadOnly()

export async function saveScript(call: Call, given: string | undefined, context: ToolContext): Promise<Result> {
  if (!given?.trim()) throw new Error(NEEDS_PATH)
  const { agent } = context
  const pwsh = call.name === 'pwsh'
  // PowerShell runs no file with another ending.
  const named = pwsh && !/\.ps1$/i.test(given) ? `${given}.ps1` : given
  const moved = !agent.shellCanSee(await absolute(named, agent))
  const path = moved ? await freePath(basename(named), agent) : named
  const script = shellScript(call) ?? ''
  const result = await saveNew(path, pwsh && /\P{ASCII}/u.test(script) ? BOM + script : script, context)
  if (result.status !== 'ok') return result
  const saved = await absolute(path, agent)
  return { ...result, text: scriptSaved(call, saved, commandToRun(saved, call.name, agent), moved) }
}

function commandToRun(script: string, shell: string, agent: Agent): string {
  if (shell !== 'pwsh') return `bash '${script.replaceAll("'", `'\\''`)}'`
  const run = `& '${script.replace(/['‘’‚‛]/g, '$&$&')}'`
  // PowerShell calls a script a success even if its last program failed. But `exit` would close a shell that stays open.
  return agent.hasPersistentShell(shell) ? run : `${run}; exit $LASTEXITCODE`
}

export async function saveCutWrite(arrived: CutWrite, path: string | undefined, context: ToolContext): Promise<Result> {
  if (!path?.trim()) throw new Error(NEEDS_PATH)
  const result = await saveNew(path, arrived.content, context)
  if (result.status !== 'ok') return result
  const { agent } = context
  const elsewhere = arrived.path !== undefined && agent.history.fileId(arrived.path) !== agent.history.fileId(path)
  return { ...result, text: cutWriteSaved(arrived, path, elsewhere, agent.tool(...EDIT_TOOLS)) }
}

/** `path` itself if there is no such file, and otherwise the first free one of `name.part1.ext`, `name.part2.ext`… */
export async function freePath(path: string, agent: Agent): Promise<string> {
  let free = path
  for (let n = 1; await exists(free, agent); n++) free = path.replace(/(\.\w{1,10})?$/, `.part${n}$1`)
  return free
}

async function saveNew(path: string, content: string, { agent, run }: ToolContext): Promise<Result> {
  if (await exists(path, agent)) throw new Error(alreadyExists(path, await freePath(path, agent)))
  const tool = agent.tool(...WRITE_TOOLS) ?? 'write'
  if (tool === 'write') return run(tool, { file_path: path, content })
  if (tool === 'str_replace_editor') {
    return run(tool, { command: 'create', path: await absolute(path, agent), file_text: content })
  }
  const added = content.replace(/\n$/, '').replaceAll('\n', '\n+')
  return run(tool, { input: `*** Begin Patch\n*** Add File: ${path}\n+${added}\n*** End Patch` })
}

const exists = async (path: string, agent: Agent) => (await agent.file(path))?.version !== undefined

const absolute = async (path: string, agent: Agent) => (await agent.file(path))?.absolutePath ?? path
