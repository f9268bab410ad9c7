import type { Effect, Meaning } from '../types.ts'
import { commandWaits } from './meaning-waits.ts'
import { parametersOf } from './powershell-names.ts'
import type { SimpleCommand } from './shell-command.ts'
import {
  effectOfCommand,
  FILE_PRINTERS,
  FILE_READERS,
  fromGitVerb,
  launchedBy,
  MOVERS,
  PROBES,
  SHELL_SETTERS,
} from './shell-programs.ts'

export { writesFile } from './shell-programs.ts'

const MAX_PATHS = 8
const PLAIN_WORD = /^[^\s*|-][^\s*|]*$/
const REMOTE_GIT = /^(?:clone|fetch|ls-remote|pull|push)\b/
const ADDRESS = /:\/\/|localhost|127\.0\.0\.1/

export function shellMeaning(commands: readonly SimpleCommand[]): Meaning {
  const acting = commands.filter(({ program }) => !SHELL_SETTERS.has(program))
  const mover = commands.findLast(({ program }) => MOVERS.has(program))
  return {
    effect: effectOf(acting, acting.length < commands.length),
    waits: acting.some(commandWaits),
    paths: acting.flatMap(pathsOf).slice(0, MAX_PATHS),
    directory: mover && (commands.at(-1)?.directory || (mover.args.at(-1) ?? '')),
  }
}

/** Whether a command may change anything outside its own shell. */
export const mayAct = (command: SimpleCommand): boolean =>
  !SHELL_SETTERS.has(command.program) && effectOfCommand(command) === 'unknown'

/** Whether a command asks another process or machine. */
export function reachesOut(outer: SimpleCommand): boolean {
  const { program, args } = launchedBy(outer)
  if (program === 'git') return REMOTE_GIT.test(fromGitVerb(args))
  return PROBES.has(program) || args.some((arg) => ADDRESS.test(arg))
}

function effectOf(acting: readonly SimpleCommand[], setsShell: boolean): Effect {
  const effects = new Set(acting.map(effectOfCommand))
  // A `cd` or `export` by itself is meant for a persistent shell.
  if (effects.has('unknown') || (setsShell && effects.size === 0)) return 'unknown'
  return effects.has('look') || setsShell ? 'look' : 'print'
}

const pathsOf = (command: SimpleCommand): string[] => [
  ...filesRead(command),
  ...command.outputs.map(({ path }) => path),
]

function filesRead(command: SimpleCommand): string[] {
  const { program, args } = command
  if (!FILE_READERS.has(program)) return []
  if (program.includes('-')) {
    const paths = parametersOf(command, program === 'select-string' ? ['pattern', 'path'] : ['path']).get('path')
    return paths?.split('\n').filter((path) => !path.includes('*')) ?? []
  }
  // Where an operand can be a pattern or a number, only one with an extension is taken for a file.
  return args.filter((arg) => PLAIN_WORD.test(arg) && (FILE_PRINTERS.has(program) || /\.\w+$/.test(arg.slice(-12))))
}
