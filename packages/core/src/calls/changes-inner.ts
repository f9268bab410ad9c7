import { joinPath } from './file-id.ts'
import { parseShell, programOf, type SimpleCommand } from './shell.ts'

const PREFIXES = new Set(['builtin', 'command', 'doas', 'sudo'])
const SHELLS = new Map([
  ...['bash', 'dash', 'sh', 'zsh'].map((name) => [name, 'bash'] as const),
  ...['powershell', 'pwsh'].map((name) => [name, 'pwsh'] as const),
])
const SCRIPT_OPTION = /^-(?:[a-z]{0,3}c|command)$/i

/** The commands as they meet files: without `sudo`, and with those of a script that is handed to a shell in its place. */
export function innerCommands(commands: readonly SimpleCommand[]): SimpleCommand[] {
  return commands.flatMap((command) => {
    const { program, args, heredoc, literal, directory, conditional } = command
    const [first = '-', ...rest] = args
    if (PREFIXES.has(program) && !first.startsWith('-')) return { ...command, program: programOf(first), args: rest }
    const shell = SHELLS.get(program)
    const option = args.findIndex((arg) => SCRIPT_OPTION.test(arg))
    const script = option < 0 ? args.length === 0 && heredoc : literal && args[option + 1]
    if (!shell || !script) return command
    // Others refer to a command by its identity, so each is moved in place.
    const inner = parseShell(script, shell).map((each) =>
      Object.assign(each.program ? each : { ...each }, {
        directory:
          directory === undefined || each.directory === undefined ? undefined : joinPath(directory, each.directory),
        conditional: conditional || each.conditional,
      }),
    )
    return [command, ...inner]
  })
}
