/** Which files a command copies, moves or removes. Paths are as the command spells them. */
import { homedir } from 'node:os'
import { posix } from 'node:path'
import { parametersOf, type SimpleCommand } from './shell.ts'

const REMOVERS = new Set(['rm', 'unlink', 'trash'])
const IS_FOLDER = /(?:^|[\\/])\.{0,2}$/
/** With these, `cp` and `mv` may leave the target alone, or take it from elsewhere. */
const OTHER_TARGET = /^-[a-zA-Z]*[nitu]|^--(?:no-clobber|interactive|target|update)/

export interface Transfer {
  readonly from: string
  readonly to: string
}

/** A path without the shell's words for the home folder and the current one. */
export const plainPath = (path: string): string =>
  path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=[\\/])/, homedir).replace(/^(?:\$PWD|\$\{PWD\}|\$\(pwd\))[\\/]/, '')

export const operandsOf = ({ args }: SimpleCommand): string[] => args.filter((arg) => !arg.startsWith('-'))

export function transfersOf(command: SimpleCommand): Transfer[] {
  const sources = transferOperands(command)
  const target = sources.pop() ?? ''
  const intoFolder = sources.length > 1 || IS_FOLDER.test(target)
  return sources.map((from) => ({ from, to: intoFolder ? posix.join(target, posix.basename(from)) : target }))
}

/** The files that are no longer at their paths afterwards. */
export function removedBy(command: SimpleCommand): string[] {
  const { program, args } = command
  if (REMOVERS.has(program) || (program === 'git' && args[0] === 'rm')) return operandsOf(command)
  if (program === 'remove-item' || program === 'rename-item') return pathsOf(command, ['path'])
  return program === 'mv' || program === 'move-item' ? transfersOf(command).map(({ from }) => from) : []
}

function transferOperands(command: SimpleCommand): string[] {
  const { program, args } = command
  if (program === 'copy-item' || program === 'move-item') return pathsOf(command, ['path', 'destination'])
  if (program === 'install') return args.includes('-t') ? [] : operandsOf(command).slice(-2)
  const transfers = (program === 'cp' || program === 'mv') && !args.some((arg) => OTHER_TARGET.test(arg))
  return transfers ? operandsOf(command) : []
}

function pathsOf(command: SimpleCommand, names: readonly string[]): string[] {
  const parameters = parametersOf(command, names)
  return names.flatMap((name) => parameters.get(name)?.split('\n') ?? [])
}
