import { CODE_TOOL, effectOfHostTool, READ_TOOLS } from '../host/tool-names.ts'
import { asText } from '../text.ts'
import type { Call, Effect, Meaning, ToolTraits } from '../types.ts'
import { toolWaits } from './meaning-waits.ts'
import { patchedFiles } from './patch.ts'
import { commandsOf, shellScript } from './shell.ts'
import { shellMeaning } from './shell-meaning.ts'
import { onlyPrints } from './shell-programs.ts'

/** `declared` is what a plugin has said of its own tool. */
export function meaningOf(call: Call, declared?: ToolTraits): Meaning {
  if (shellScript(call) !== undefined) return shellMeaning(commandsOf(call))
  const { name, args } = call
  const path = asText(args.file_path ?? args.path)
  return {
    effect: effectOf(call),
    carries: name === CODE_TOOL,
    waits: toolWaits(name, args),
    paths: path ? [path] : patchedFiles(call).map((file) => file.path),
    ...declared,
  }
}

/** Whether a call shows the content of the files that it names. */
export const readsFile = ({ name, meaning }: Call): boolean =>
  meaning.effect === 'look' && meaning.paths.length > 0 && READ_TOOLS.some((tool) => tool === name)

function effectOf({ name, args }: Call): Effect {
  if (name === CODE_TOOL && onlyPrints(asText(args.code) ?? '')) return 'print'
  return effectOfHostTool(name, args) ?? 'unknown'
}
