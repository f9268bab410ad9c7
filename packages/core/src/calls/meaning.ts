import { CODE_TOOL, READ_TOOLS, TOOL_EFFECTS } from '../host/tool-names.ts'
import { asText } from '../text.ts'
import type { Args, Call, Effect, Meaning, ToolTraits } from '../types.ts'
import { patchedFiles } from './patch.ts'
import { commandsOf, shellScript } from './shell.ts'
import { onlyPrints, shellMeaning, sleepsInCode } from './shell-meaning.ts'

/** Tools from other plugins and MCP servers are known only by what they and their arguments are called. */
const NOTEBOOK_TOOL = /todo|think/i
const WAITING_NAME = /(?:^|_)(?:wait|sleep|yield)(?:_|[A-Z]|$)/

/** `declared` is what a plugin has said of its own tool. */
export function meaningOf(call: Call, declared?: ToolTraits): Meaning {
  if (shellScript(call) !== undefined) return shellMeaning(commandsOf(call))
  const { name, args } = call
  const path = asText(args.file_path ?? args.path)
  return {
    effect: effectOf(name, args),
    carries: name === CODE_TOOL,
    waits: waits(name, args),
    paths: path ? [path] : patchedFiles(call).map((file) => file.path),
    ...declared,
  }
}

/** Whether a call shows the content of the files that it names. */
export const readsFile = ({ name, meaning }: Call): boolean =>
  meaning.effect === 'look' && meaning.paths.length > 0 && READ_TOOLS.some((tool) => tool === name)

function effectOf(name: string, args: Args): Effect {
  if (name === 'str_replace_editor' && args.command === 'view') return 'look'
  if (name === CODE_TOOL && onlyPrints(asText(args.code) ?? '')) return 'print'
  return TOOL_EFFECTS.get(name) ?? (NOTEBOOK_TOOL.test(name) ? 'note' : 'unknown')
}

const waits = (name: string, args: Args): boolean =>
  WAITING_NAME.test(name) ||
  Object.keys(args).some((key) => args[key] && WAITING_NAME.test(key)) ||
  sleepsInCode(asText(args.code) ?? '')
