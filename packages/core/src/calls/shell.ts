import { isShell } from '../host/tool-names.ts'
import { asText } from '../text.ts'
import type { Call } from '../types.ts'
import { parsePowerShell } from './powershell.ts'
import { parseBash } from './shell-bash.ts'
import { type SimpleCommand, UNPARSED } from './shell-command.ts'

export { parametersOf } from './powershell-names.ts'
export { type Output, programOf, type SimpleCommand } from './shell-command.ts'

/** More than a model can write in one reply. */
const MAX_SCRIPT_CHARS = 2 * 1024 * 1024

/** Held weakly: the commands repeat the script's text, and a logged call lasts as long as its session. */
const parsed = new WeakMap<Call, WeakRef<readonly SimpleCommand[]>>()

/** The script of a `bash` or `pwsh` call. */
export const shellScript = (call: Call): string | undefined =>
  isShell(call.name) ? asText(call.args.command) : undefined

/** The commands of a `bash` or `pwsh` call, in the order in which they run. Any other call has none. */
export function commandsOf(call: Call): readonly SimpleCommand[] {
  const script = shellScript(call)
  if (script === undefined) return []
  const commands = parsed.get(call)?.deref() ?? parseShell(script, call.name)
  parsed.set(call, new WeakRef(commands))
  return commands
}

export function parseShell(script: string, shell = 'bash'): SimpleCommand[] {
  if (script.length > MAX_SCRIPT_CHARS) return [UNPARSED]
  try {
    return shell === 'pwsh' ? parsePowerShell(script) : parseBash(script)
  } catch (error) {
    // A script is broken, or nests deeper than the stack.
    if (error instanceof SyntaxError || error instanceof RangeError) return [UNPARSED]
    throw error
  }
}
