import { posix } from 'node:path'
import type { Change } from './changes.ts'
import { operandsOf, plainPath, removedBy, transfersOf } from './changes-operands.ts'
import { echo, printf } from './changes-printed.ts'
import { isAbsolute, joinPath } from './file-id.ts'
import { parametersOf, type SimpleCommand } from './shell.ts'

const MAX_COMMANDS = 2000
/** `cat a a > b` doubles a text, so a short script could build a huge one. */
const MAX_TEXT_CHARS = 2 ** 21
/** The folder of a path that the script works out as it runs. No real path has this character. */
const UNKNOWN = '\0'
const EXPANDS = /[$`*?…]/
/** A line that is only a variable can stand for any amount of text. */
const WHOLE_LINE_VARIABLE = /^[ \t]*\$\{?\w+\}?$/m
/** How the PowerShell parser spells what it cannot work out. */
const EXPRESSION = /^[([@]|[$…]/
const STDIN = new Set(['-', '/dev/stdin'])
const CMDLET_WRITERS = new Set(['set-content', 'add-content', 'out-file', 'tee-object', 'new-item'])
const METHOD_WRITER = /::(write|append)all(?:text|lines)$/

/** A command's part in one file. `text` is undefined when only running it would tell. */
interface Write {
  readonly path: string
  readonly text: string | undefined
  readonly append: boolean
  readonly literal?: boolean
}

/**
 * The files that a script leaves holding nothing but text that is written out in it.
 *
 * The commands are played in order on a table of what each file holds. Known text flows from a heredoc, `echo` or
 * `printf` through pipes, redirections, `cp` and `mv`. Anything else that is sent onto a file strikes it from the table.
 */
export function shellChanges(commands: readonly SimpleCommand[], workdir: string): Change[] {
  if (commands.length > MAX_COMMANDS) return []
  const files = new Map<string, { text: string; doubtful: boolean }>()
  const printed = new Map<SimpleCommand | undefined, string | undefined>()
  const removed = new Set<string>()

  for (const command of commands) {
    const locate = (spelled: string, literal = command.literal) => {
      const path = plainPath(spelled)
      const known = literal || !EXPANDS.test(path)
      return known ? posix.normalize(joinPath(joinPath(workdir, command.directory ?? ''), path)) : UNKNOWN + path
    }
    const input = inputOf(command, printed.get(command.pipedFrom))
    const textOf = (path: string) => (STDIN.has(path) ? input : files.get(locate(path))?.text)
    printed.set(command, outputOf(command, input, textOf))

    for (const { path, text, append, literal } of writesOf(command, input, printed.get(command), textOf)) {
      const file = locate(path, literal)
      // In an unknown folder, the file is taken to be the one where the script began.
      const unsure = command.conditional || (command.directory === undefined && !isAbsolute(path))
      const start = append ? files.get(file) : { text: '', doubtful: removed.has(file) }
      if (!start || text === undefined || start.text.length + text.length > MAX_TEXT_CHARS) files.delete(file)
      else files.set(file, { text: start.text + text, doubtful: start.doubtful || unsure })
    }
    for (const path of removedBy(command)) {
      files.delete(locate(path))
      removed.add(locate(path))
    }
  }
  return [...files].flatMap(([path, file]) => (path.startsWith(UNKNOWN) ? [] : { path, ...file, byShell: true }))
}

const inputOf = ({ heredoc }: SimpleCommand, piped: string | undefined): string | undefined =>
  heredoc === undefined || WHOLE_LINE_VARIABLE.test(heredoc) ? piped : heredoc

type TextOf = (path: string) => string | undefined

function outputOf(command: SimpleCommand, input: string | undefined, textOf: TextOf): string | undefined {
  const { program, args, literal } = command
  if (program === 'tee' || program === 'tee-object' || program === 'out-string') return input
  if (program === ':' || program === 'true') return ''
  if (program === 'cat') {
    const parts = (args.length > 0 ? args : ['-']).map(textOf)
    const chars = parts.reduce((sum, part) => sum + (part?.length ?? Infinity), 0)
    return chars <= MAX_TEXT_CHARS ? parts.join('') : undefined
  }
  if (!literal) return undefined
  if (program === 'write-output') return `${args.join('\n')}\n`
  if (program === 'echo') return echo(args)
  return program === 'printf' ? printf(args) : undefined
}

function writesOf(command: SimpleCommand, input: string | undefined, output: string | undefined, textOf: TextOf) {
  const { outputs } = command
  const stdout = outputs.findLast((each) => each.stdout)
  const writes: Write[] = outputs.map((each) => ({ ...each, text: each === stdout ? output : undefined }))
  for (const { from, to } of transfersOf(command)) writes.push({ path: to, text: textOf(from), append: false })
  return [...writes, ...ownWrites(command, input)]
}

/** What a command writes to the files that are its arguments. */
function ownWrites(command: SimpleCommand, input: string | undefined): Write[] {
  const { program, args, literal } = command
  if (program === 'tee' || program === 'sponge') {
    const append = args.some((arg) => /^-[ip]*a|^--append/.test(arg))
    return operandsOf(command).map((path) => ({ path, text: input, append }))
  }
  if (program === 'dd' && args.every((arg) => /^(?:of|bs|status)=/.test(arg))) {
    return args.flatMap((arg) => (arg.startsWith('of=') ? { path: arg.slice(3), text: input, append: false } : []))
  }
  const method = METHOD_WRITER.exec(program)?.[1]
  const [path, text = ''] = args
  // .NET resolves a relative path against the folder in which the process started.
  if (method && path && (command.directory === '' || isAbsolute(path))) {
    return [{ path, text: isKnown(text, literal) ? text : undefined, append: method === 'append' }]
  }
  return CMDLET_WRITERS.has(program) ? cmdletWrites(command, input) : []
}

function cmdletWrites(command: SimpleCommand, input: string | undefined): Write[] {
  const { program, literal } = command
  const parameters = parametersOf(command, program.endsWith('-content') ? ['path', 'value'] : ['path'])
  const harmless =
    parameters.has('whatif') || parameters.has('noclobber') || (program === 'new-item' && !parameters.has('force'))
  const value = parameters.get('value') ?? parameters.get('inputobject')
  const text = value === undefined ? input : isKnown(value, literal) ? `${value}\n` : undefined
  const append = program === 'add-content' || parameters.has('append')
  return harmless ? [] : (parameters.get('path')?.split('\n') ?? []).map((path) => ({ path, text, append }))
}

/** Whether a PowerShell argument is plain text. Beside it, the path or the encoding is often an expression. */
const isKnown = (argument: string, allAreLiteral: boolean): boolean => allAreLiteral || !EXPRESSION.test(argument)
