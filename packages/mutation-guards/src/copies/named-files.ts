/** Which files a command names, and in what part. */
import { posix } from 'node:path'
import { joinPath, operandsOf, plainPath, removedBy, type SimpleCommand, transfersOf } from '@dsh-lean-loop/core'

/** Looking for a file that is not there is cheap, but a long script has thousands of words. */
const MAX_WORDS = 200
const MAX_PATH_CHARS = 400
const SHREDDERS = new Set(['shred', 'srm', 'sdelete', 'wipe'])
/** What these print is the model's own text, or a file's. It cannot be had again by running them. */
const PRINTERS = new Set([':', 'cat', 'echo', 'printf', 'write-output'])
const INTERPRETER = /^(?:(?:ba|z|da|pw)?sh|source|\.|python[\d.]*|py|node|bun|deno|tsx|ruby|perl|php|powershell)$/
const SCRIPT_FILE = /\.(?:sh|bash|ps1|py|[cm]?[jt]s|rb|pl|php)$/
const NOT_A_PLAIN_WORD = /[\s'"`(=,]/
const BETWEEN_WORDS = /[\s'"`()[\]{},;=<>|&]+/
const QUOTED = /(['"`])([^'"`\n]{1,400})\1/g
/** The parts of one path, as in `join('docs', 'a.md')` and `Path('docs') / 'a.md'`. */
const BETWEEN_PARTS = /(?<=\w)['"]\)?(?:, ?| ?\/ ?)['"](?=\w)/g
const BRACES = /^([^{}]*)\{([^{}]*,[^{}]*)\}([^{}]*)$/
const HAS_EXTENSION = /\.[A-Za-z]\w*$/

/**
 * - `output`: the output of a program that does not read it is sent onto it
 * - `replaced`: another file is put in its place
 * - `reverted`: git puts another version in its place
 * - `removed`: it is plainly deleted or moved
 * - `script`: it is run, and may name more files
 * - `word`: it is named in any other way
 */
export type Role = 'output' | 'replaced' | 'reverted' | 'removed' | 'shredded' | 'script' | 'word'

export interface Mention {
  /** Relative to where the command starts. It may be no file at all, or end in a pattern. */
  readonly path: string
  readonly role: Role
  readonly directory: string
}

/** The surest come first. */
export function mentionsIn(commands: readonly SimpleCommand[], script: string): Mention[] {
  const inline = commands.flatMap((command) => mentionsInText(scriptsIn(command), command.directory))
  // The list of a loop, and what the parser could not follow, are words of no command.
  const unclear = commands.filter(
    ({ program, literal, outputs }) => !program || !literal || outputs.some((each) => !each.literal),
  )
  const folders = new Set(unclear.map(({ directory }) => directory))
  const loose = folders
    .values()
    .take(4)
    .flatMap((directory) => mentionsInText(script, directory))
  const made = new Set(commands.flatMap(({ outputs }) => outputs.map(({ path }) => path)))
  const all = [...commands.flatMap((command) => mentionsBy(command, made)), ...inline, ...loose]

  // Where it is unclear what is shredded, any file may be.
  const shredsUnknown = commands.some(
    (command) => (SHREDDERS.has(command.program) && !command.literal) || command.args.some(mayShred),
  )
  const distinct = new Map(all.map((mention) => [`${mention.role} ${mention.path}`, mention]))
  return shredsUnknown ? [] : [...distinct.values()].sort(byLikelihood).slice(0, MAX_WORDS)
}

export const mayShred = (text: string): boolean => /\bshred\b/.test(text)

/** A bare word, such as one that `echo` prints, is the least likely to be a file. */
const isBare = ({ path, role }: Mention): number => Number(role === 'word' && !HAS_EXTENSION.test(path.slice(-16)))
const byLikelihood = (a: Mention, b: Mention): number => isBare(a) - isBare(b)

/** The words of a script in any language that can be files: those with an extension, and then other short strings. */
export function mentionsInText(text: string, directory = ''): Mention[] {
  if (mayShred(text)) return []
  const quoted = [text, text.replace(BETWEEN_PARTS, '/')].flatMap((each) =>
    Array.from(each.matchAll(QUOTED), ([, , content = '']) => content),
  )
  const named = [...quoted, ...text.split(BETWEEN_WORDS)].filter((word) => HAS_EXTENSION.test(word.slice(-16)))
  const words = new Set([...named, ...quoted.filter((word) => !word.includes(' '))])
  return mentions(words.values().take(MAX_WORDS).toArray(), 'word', directory)
}

/** A heredoc that is only saved is content, unless it is saved as a script. */
function scriptsIn({ program, args, heredoc = '', outputs }: SimpleCommand): string {
  const onlySaved = program === 'tee' || (program === 'cat' && outputs.length > 0)
  const isContent = onlySaved && ![...args, ...outputs.map(({ path }) => path)].some((path) => SCRIPT_FILE.test(path))
  return [...args.filter((arg) => NOT_A_PLAIN_WORD.test(arg)), isContent ? '' : heredoc].join('\n')
}

/** `made` are the files that the script writes itself. Moving one of those into place is how a file is edited. */
function mentionsBy(command: SimpleCommand, made: ReadonlySet<string>): Mention[] {
  const { program, outputs, directory = '' } = command
  const words = operandsOf(command).flatMap(expandBraces)
  const as = (role: Role, paths: readonly string[]) => mentions(paths, role, directory)
  if (SHREDDERS.has(program)) return as('shredded', words)

  const teed = program === 'tee' ? words : []
  const written = [...outputs.flatMap(({ path, append }) => (append ? [] : path)), ...teed]
  const generated = [...outputs.map(({ path }) => path), ...teed].filter((path) => generates(command, path))
  // A target without a slash at its end can be a folder too.
  const targets = transfersOf(command)
    .filter(({ from }) => !made.has(from))
    .flatMap(({ from, to }) => [to, joinPath(to, posix.basename(from))])
  const script = [program, ...(INTERPRETER.test(program) ? words : [])].find((word) => SCRIPT_FILE.test(word))
  return [
    ...as('output', generated),
    ...as('replaced', targets),
    ...(program === 'git' ? mentionsByGit(command, directory) : []),
    ...as('removed', removedBy(command).flatMap(expandBraces)),
    ...as('script', script ? [script] : []),
    ...as('word', [...written, ...words]),
  ]
}

/** `git reset --hard` names no file, and reverts the whole folder. */
function mentionsByGit(command: SimpleCommand, directory: string): Mention[] {
  const { args } = command
  const words = operandsOf(command)
  const folder = args[0] === '-C' ? joinPath(directory, args[1] ?? '') : directory
  if (words.includes('reset') && args.includes('--hard')) return mentions(['.'], 'reverted', folder)
  const verb = words.findIndex((word) => word === 'checkout' || word === 'restore')
  return verb < 0 ? [] : mentions(words.slice(verb + 1), 'reverted', folder)
}

function expandBraces(word: string): string[] {
  const [, start, choices, end] = (word.length <= MAX_PATH_CHARS && BRACES.exec(word)) || []
  return choices ? [word, ...choices.split(',').map((choice) => `${start}${choice}${end}`)] : [word]
}

/** Whether a pipeline makes a file's content anew, rather than from the file itself or from given text. */
function generates(last: SimpleCommand, path: string): boolean {
  let first = last
  for (let stage: SimpleCommand | undefined = last; stage; stage = stage.pipedFrom) {
    if (stage.program !== 'tee' && stage.args.includes(path)) return false
    first = stage
  }
  return first.program !== 'tee' && !PRINTERS.has(first.program)
}

const mentions = (words: readonly string[], role: Role, directory: string): Mention[] =>
  words
    .filter((word) => word && word.length <= MAX_PATH_CHARS && !/[\n\0]|^(?:\\\\|\/\/)/.test(word))
    .map((word) => ({ path: joinPath(directory, plainPath(word)), role, directory }))
