import { posix, win32 } from 'node:path'
import { isShell, READ_TOOLS, TOOL_EFFECTS } from './host/tool-names.ts'
import { parseShell } from './shell.ts'
import { onlyPrints, shellMeaning, sleepsInCode } from './shell-meaning.ts'
import type { Args, Call, Effect, Meaning } from './types.ts'

const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm
/** Tools from other plugins and MCP servers are known only by what they and their arguments are called. */
const NOTEBOOK_TOOL = /todo|think/i
const WAITING_NAME = /(?:^|_)(?:wait|sleep|yield)(?:_|[A-Z]|$)/

/** A call whose meaning is worked out once, when a rule first asks. */
export abstract class BaseCall implements Call {
  readonly id: string
  readonly name: string
  #meaning?: Meaning

  constructor(id: string, name: string) {
    this.id = id
    this.name = name
  }

  abstract readonly input: unknown

  get args(): Args {
    const { input } = this
    return typeof input === 'object' && input !== null && !Array.isArray(input) ? (input as Args) : {}
  }

  get meaning(): Meaning {
    this.#meaning ??= meaningOf(this)
    return this.#meaning
  }
}

export class ToolCall extends BaseCall {
  readonly input: unknown

  constructor(id: string, name: string, input: unknown) {
    super(id, name)
    this.input = input
  }
}

/** Argument text as the loop reads it: text that is not JSON stays text. */
export function parseArguments(raw: string): unknown {
  try {
    return raw ? JSON.parse(raw) : {}
  } catch {
    return raw
  }
}

export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** The script of a `bash` or `pwsh` call. */
export const shellScript = (call: Call): string | undefined =>
  isShell(call.name) ? asText(call.args.command) : undefined

/** The patch of an `apply_patch` call. */
export function patchOf(call: Call): string | undefined {
  if (call.name !== 'apply_patch') return undefined
  return asText(call.input) ?? asText(call.args.input ?? call.args.patch)
}

/** Whether a call shows the content of the files that it names. */
export const readsFile = ({ name, meaning }: Call): boolean =>
  meaning.effect === 'look' && meaning.paths.length > 0 && READ_TOOLS.some((tool) => tool === name)

/** The files that a call names, each joined to the folder in which its command runs. */
export function filesOf(call: Call): string[] {
  const { paths, directory = '' } = call.meaning
  const folder = isShell(call.name) ? joinPath(asText(call.args.workdir) ?? '', directory) : ''
  return paths.map((path) => joinPath(folder, path))
}

export const isAbsolute = (path: string): boolean => posix.isAbsolute(path) || win32.isAbsolute(path)

export const joinPath = (folder: string, path: string): string =>
  !folder || isAbsolute(path) ? path : posix.join(folder, path)

/** Whether two paths, either of which may be relative, can name one file. */
export function samePath(a: string, b: string): boolean {
  const [x, y] = [anchor(a), anchor(b)]
  return x.endsWith(y) || y.endsWith(x)
}

const anchor = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.?\/)?/, '/')

function meaningOf(call: Call): Meaning {
  const script = shellScript(call)
  if (script !== undefined) return shellMeaning(parseShell(script))
  const { name, args } = call
  const path = asText(args.file_path ?? args.path)
  const patched = Array.from(patchOf(call)?.matchAll(PATCHED_FILE) ?? [], ([, file = '']) => file.trim())
  return { effect: effectOf(name, args), waits: waits(name, args), paths: path ? [path] : patched }
}

function effectOf(name: string, args: Args): Effect {
  if (name === 'str_replace_editor' && args.command === 'view') return 'look'
  if (name === 'run_code' && onlyPrints(asText(args.code) ?? '')) return 'print'
  return TOOL_EFFECTS.get(name) ?? (NOTEBOOK_TOOL.test(name) ? 'note' : 'unknown')
}

const waits = (name: string, args: Args): boolean =>
  WAITING_NAME.test(name) ||
  Object.keys(args).some((key) => args[key] && WAITING_NAME.test(key)) ||
  sleepsInCode(asText(args.code) ?? '')
