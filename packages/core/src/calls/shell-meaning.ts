import type { Effect, Meaning } from '../types.ts'
import type { SimpleCommand } from './shell.ts'

const MAX_PATHS = 8

const set = (names: string) => new Set(names.split(/\s+/))

const PRINTERS = set(': echo printf true write-host write-output')
const MOVERS = set('cd pushd set-location')
const SLEEPERS = set('inotifywait sleep start-sleep wait wait-job wait-process')
const PRINTS_FILES = set('cat get-content nl')
const FILE_READERS = new Set([...PRINTS_FILES, ...set('awk diff grep head jq rg sed tail wc')])
const LOOKERS = new Set([
  ...FILE_READERS,
  ...set(`[ basename cmp column cut date df dir dirname du egrep exit false fd fgrep file find free hexdump id ls lsof
    md5sum measure-object od pgrep printenv ps pwd readlink realpath select-object select-string seq sha256sum sort ss
    stat strings tac test test-path tr tree type uname uniq which whoami`),
])
const GIT_LOOKERS = set('blame cat-file describe diff grep log ls-files ls-tree rev-parse shortlog show status')

/** The arguments with which a reading program writes after all, or runs another. */
const WRITING_ARGUMENT: ReadonlyMap<string, RegExp> = new Map([
  ['awk', /inplace|system|[>|]\s?"/],
  ['date', /^(?:-s|--set)/],
  ['fd', /^(?:-[xX]|--exec)/],
  ['find', /^-(?:delete|exec|ok|fprint|fls)/],
  ['git', /^--output/],
  ['sed', /^-[a-zA-Z]*i|^--in-place|[\d$/;]w /],
  ['sort', /^(?:-[a-zA-Z]*o|--output)/],
])
/** Options with which other programs block until something happens. */
const WAITING_OPTION = /^(?:--?wait|--watch|wait|watch)$/
const PLAIN_WORD = /^[^\s*|-][^\s*|]*$/
const PRINT_IN_CODE = /^(?:print\(|console\.log\(|return )(?:"[^"\n]*"|'[^'\n]*'|\d+)\)?;?$/
const SLEEP_IN_CODE = /\b(?:sleep|setTimeout)\s?\(|\bsleep [1-9]/

export function shellMeaning(commands: readonly SimpleCommand[]): Meaning {
  const acting = commands.filter(({ program }) => !MOVERS.has(program))
  const effects = new Set(acting.map(effectOf))
  return {
    // A `cd` by itself changes a persistent shell.
    effect: effects.has('unknown') || effects.size === 0 ? 'unknown' : effects.has('look') ? 'look' : 'print',
    waits: acting.some(waits),
    paths: acting.flatMap(pathsOf).slice(0, MAX_PATHS),
    directory: commands.findLast(({ program }) => MOVERS.has(program))?.args.join(' '),
  }
}

/** Whether a Python or JavaScript program does nothing but print or return a literal. */
export const onlyPrints = (code: string): boolean => PRINT_IN_CODE.test(code.trim())

export const sleepsInCode = (code: string): boolean => SLEEP_IN_CODE.test(code)

function effectOf({ program, args, literal, outputs }: SimpleCommand): Effect {
  const writing = WRITING_ARGUMENT.get(program)
  if (outputs.length > 0 || (writing && args.some((arg) => writing.test(arg)))) return 'unknown'
  if (PRINTERS.has(program)) return literal ? 'print' : 'look'
  if (args.length === 2 && /^-[ce]$/.test(args[0] ?? '') && literal && onlyPrints(args[1] ?? '')) return 'print'
  if (program === 'git') return GIT_LOOKERS.has(gitVerb(args)) ? 'look' : 'unknown'
  return LOOKERS.has(program) || SLEEPERS.has(program) || program.startsWith('get-') ? 'look' : 'unknown'
}

const gitVerb = (args: readonly string[]): string =>
  args.find((arg, i) => !arg.startsWith('-') && args[i - 1] !== '-C') ?? ''

function waits(command: SimpleCommand): boolean {
  if (SLEEPERS.has(command.program)) return command.args[0] !== '0'
  if (effectOf(command) !== 'unknown' || command.outputs.length > 0) return false
  return command.args.some((arg) => WAITING_OPTION.test(arg) || SLEEPERS.has(arg) || sleepsInCode(arg))
}

function pathsOf({ program, args, outputs }: SimpleCommand): string[] {
  // Where an operand can be a pattern or a number, only one with an extension is taken for a file.
  const isFile = (arg: string) => PLAIN_WORD.test(arg) && (PRINTS_FILES.has(program) || /\.\w+$/.test(arg.slice(-12)))
  return [...(FILE_READERS.has(program) ? args.filter(isFile) : []), ...outputs.map(({ path }) => path)]
}
