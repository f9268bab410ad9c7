/** What well-known programs and cmdlets do. Any other may do anything. */
import type { Effect } from '../types.ts'
import { programOf, type SimpleCommand } from './shell-command.ts'

const set = (names: string) => new Set(names.split(/\s+/))

export const MOVERS = set('cd popd pushd pop-location push-location set-location')
/** They change only the shell that runs the script. */
export const SHELL_SETTERS = new Set([...MOVERS, ...set('= export set unset')])
export const SLEEPERS = set('inotifywait sleep start-sleep wait wait-event wait-job wait-process')
export const FILE_PRINTERS = set('cat get-content nl')
export const FILE_READERS = new Set([...FILE_PRINTERS, ...set('awk diff grep head jq rg sed select-string tail wc')])
/** Their answer comes from another process or machine, and so can change at any moment. */
export const PROBES =
  set(`adb aws az curl dig docker docker-compose gcloud get-nettcpconnection get-process get-service gh
  helm host invoke-restmethod invoke-webrequest kill kubectl lsof mongosh mysql mysqladmin nc netstat nslookup pg_isready
  pgrep pidof ping podman ps psql redis-cli rsync scp service ss ssh systemctl telnet test-connection test-netconnection
  tmux wget`)

const PRINTERS = set('echo printf true write-host write-output')
const LOOKERS = new Set([
  ...FILE_READERS,
  ...SLEEPERS,
  ...set(`[ basename break cmp column comm continue cut date df dir dirname du egrep exit false fd fgrep file find findstr
    fold free hexdump id ls lsof md5sum netstat nproc od paste pgrep printenv ps pwd read readlink realpath rev seq
    sha1sum sha256sum sort ss stat strings tac test tr tree type uname uniq where whereis which whoami xxd`),
])
const LOOKING_CMDLET =
  /^(?:(?:compare|convertfrom|convertto|get|group|join|resolve|select|sort|split|test|where)-[a-z]+|format-(?:hex|list|table|wide)|import-csv|measure-object|out-(?:host|null|string))$/
const LOOKING_GIT =
  /^(?:(?:blame|cat-file|check-ignore|describe|diff|grep|log|ls-files|ls-tree|merge-base|rev-list|rev-parse|shortlog|show|status|stash (?:list|show)|config --(?:get|list)|worktree list)(?: |$)|(?:branch|remote|tag)(?: (?:-[alrv]+|--all|--list|--show-current))*$)/

/** The arguments with which a reading program writes after all, or runs another. */
const WRITING_ARGUMENT: ReadonlyMap<string, RegExp> = new Map([
  ['awk', /inplace|system|[>|]\s?"|^-f/],
  ['date', /^(?:-s|--set)/],
  ['fd', /^(?:-[xX]|--exec)/],
  ['find', /^-(?:delete|exec|ok|fprint|fls)/],
  ['git', /^--output/],
  ['perl', /^-[a-z0-9]{0,4}i/],
  ['rg', /^--pre\b/],
  ['sed', /^-[a-zA-Z]*i|^--in-place|(?:^|[\d$/;g])w /],
  ['sort', /^(?:-[a-zA-Z]*o|--output)/],
  ['tree', /^-[a-zA-Z]*o/],
])
/** A second operand is the file that these write. */
const FILTERS = set('uniq xxd')
const WRITERS = set('add-content cp copy-item move-item mv out-file patch set-content tee')
/** Their first argument that is no option or number is the program to run. */
const LAUNCHERS = set('nice timeout xargs')
const OPTION_OR_NUMBER = /^(?:-.|[\d.]+[smh]?$|\{\}$)/
const ENQUIRY = /^(?:(?:env|hostname|uptime) $|command -[vV] |[\w.+-]{1,40} --version$)/
const PRINT_IN_CODE = /^(?:print\(|console\.log\(|return )(?:"[^"\n]*"|'[^'\n]*'|\d+)\)?;?$/

export function effectOfCommand(outer: SimpleCommand): Effect {
  const command = launchedBy(outer)
  const { program, args, literal, conditional } = command
  if (writesFile(command)) return 'unknown'
  if (program === ':') return 'print'
  const prints =
    PRINTERS.has(program) || (args.length === 2 && /^-[ce]$/.test(args[0] ?? '') && onlyPrints(args[1] ?? ''))
  if (prints) return literal && !conditional && !(program === 'echo' && args.some(mayBeGlob)) ? 'print' : 'look'
  if (ENQUIRY.test(`${program} ${args.slice(0, 2).join(' ')}`)) return 'look'
  if (program === 'git') return LOOKING_GIT.test(fromGitVerb(args)) ? 'look' : 'unknown'
  // With a name in place of a script block, it calls that method of each item.
  if (program === 'foreach-object') return args.some((arg) => arg.startsWith('{')) ? 'look' : 'unknown'
  return LOOKERS.has(program) || LOOKING_CMDLET.test(program) ? 'look' : 'unknown'
}

/** `echo *.log` lists a folder. */
const mayBeGlob = (arg: string): boolean => /[*?[]/.test(arg) && !arg.includes(' ')

/** Whether the words of a command say that it writes a file. Many that do not say so write too. */
export function writesFile({ program, args, outputs }: SimpleCommand): boolean {
  if (outputs.length > 0 || WRITERS.has(program)) return true
  if (FILTERS.has(program)) return args.filter((arg) => !OPTION_OR_NUMBER.test(arg)).length > 1
  const writing = WRITING_ARGUMENT.get(program)
  return writing !== undefined && args.some((arg) => writing.test(arg))
}

/** The command behind `timeout 5` or `xargs -n 1`, or else the command itself. */
export function launchedBy(command: SimpleCommand): SimpleCommand {
  const at = LAUNCHERS.has(command.program) ? command.args.findIndex((arg) => !OPTION_OR_NUMBER.test(arg)) : -1
  if (at < 0) return command
  return { ...command, program: programOf(command.args[at] ?? ''), args: command.args.slice(at + 1), literal: false }
}

/** Whether a Python or JavaScript program does nothing but print or return a literal. */
export const onlyPrints = (code: string): boolean => PRINT_IN_CODE.test(code.trim())

/** The arguments of `git` without the options that come before its verb. */
export const fromGitVerb = (args: readonly string[]): string =>
  args.slice(args.findIndex((arg, i) => !arg.startsWith('-') && args[i - 1]?.toLowerCase() !== '-c')).join(' ')
