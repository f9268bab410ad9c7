/** Whether a call lets time pass on purpose. A pause too short for anything to happen in is only a token. */
import type { Args } from '../types.ts'
import { parametersOf } from './powershell-names.ts'
import type { SimpleCommand } from './shell-command.ts'
import { effectOfCommand, launchedBy, SLEEPERS } from './shell-programs.ts'

const SHORTEST_WAIT_SECONDS = 0.5
/** Tools from other plugins and MCP servers are known only by what they and their arguments are called. */
const WAITING_NAME = /(?:^|_)(?:wait|sleep|yield)(?:_|[A-Z]|$)/
/** Words with which other programs block until something happens. */
const WAITING_WORD = /^(?:-{0,2}(?:wait|watch)|--follow)$/i
const FOLLOWS = /^-[a-z]*f$/i
const PAUSE_IN_CODE = /\b(?:sleep[ (]([\d.]{0,9})|setTimeout\((?:\w{1,20}, ?(\d{1,9}))?)/gi

export function commandWaits(outer: SimpleCommand): boolean {
  const command = launchedBy(outer)
  const { program, args, conditional } = command
  // In a loop, short pauses add up.
  if (SLEEPERS.has(program)) return conditional || !isToken(secondsOf(command))
  if ((program === 'tail' || args.includes('logs')) && args.some((arg) => FOLLOWS.test(arg))) return true
  if (program === 'get-content') return parametersOf(command, []).has('wait')
  if (effectOfCommand({ ...command, outputs: [] }) !== 'unknown') return false
  const pauses = (word: string) => WAITING_WORD.test(word) || SLEEPERS.has(word) || pausesInCode(word)
  return pauses(program) || args.some(pauses) || pausesInCode(command.heredoc ?? '')
}

export function toolWaits(name: string, args: Args): boolean {
  if (typeof args.timeout_ms === 'number' && isToken(args.timeout_ms / 1000)) return false
  if (WAITING_NAME.test(name) || Object.keys(args).some((key) => args[key] && WAITING_NAME.test(key))) return true
  return typeof args.code === 'string' && pausesInCode(args.code)
}

/** `NaN` when the command does not say. */
function secondsOf(command: SimpleCommand): number {
  if (command.program === 'sleep') return Number(command.args[0]?.replace(/s$/, ''))
  if (command.program !== 'start-sleep') return Number.NaN
  const parameters = parametersOf(command, ['seconds', 'milliseconds'])
  return Number(parameters.get('seconds') ?? Number(parameters.get('milliseconds') ?? parameters.get('ms')) / 1000)
}

const isToken = (seconds: number): boolean => seconds < SHORTEST_WAIT_SECONDS

const pausesInCode = (code: string): boolean =>
  code
    .matchAll(PAUSE_IN_CODE)
    .some(([, seconds, millis]) => !isToken(seconds ? Number(seconds) : Number(millis) / 1000))
