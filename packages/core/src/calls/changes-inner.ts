import { joinPath } from './file-id.ts'
import { parseShell, programOf, type SimpleCommand } from './shell.ts'

/** Programs that run another, and the words that can come before it: options, settings and a time limit. */
const PREFIXES = new Set(['builtin', 'command', 'doas', 'env', 'nice', 'nohup', 'sudo', 'timeout'])
const BEFORE_PROGRAM = /^(?:-[En]$|--$|\w+=|\d)/
const SHELLS = new Map([
  ...['bash', 'dash', 'sh', 'zsh'].map((name) => [name, 'bash'] as const),
  ...['powershell', 'pwsh'].map((name) => [name, 'pwsh'] as const),
])
const SCRIPT_OPTION = /^-(?:[a-z]{0,3}c|command)$/i

/** The commands as they meet files: without `sudo` or `env`, and with those of a script that is handed to a shell in its place. */
export function innerCommands(commands: readonly SimpleCommand[]): SimpleCommand[] {
  return commands.flatMap((command) => {
    const { program, args, heredoc, literal, directory, conditional } = command
    const [first = '-', ...rest] = PREFIXES.has(program) ? args.slice(args.findIndex(isProgram)) : []
    if (!first.startsWith('-')) return { ...command, program: programOf(first), args: rest }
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

const isProgram = (word: string): boolean => !BEFORE_PROGRAM.test(word)
