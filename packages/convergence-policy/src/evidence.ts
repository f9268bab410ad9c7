/** What a result says about its call. */
import { type Call, isShell, isSilent, type LoggedCall, type Result, shellScript } from '@dsh-lean-loop/core'

/** A tool of unknown kind that answers no more than this has said "done", not what happened. */
const ACKNOWLEDGEMENT_CHARS = 20
const BASH_COMPLAINT = /^(?:\/[\w/]*)?bash: .*(command not found|syntax error|unexpected EOF)/m
const COMPLAINT_CHARS = 200
const PRINTER = /echo|print|write-|console\.log/i

/** A tool error means that nothing happened, unless it ended a program part of the way. */
export const hasRun = (call: LoggedCall, result: Result): boolean =>
  call.nested.length > 0 || (result.status !== 'failed' && result.status !== 'refused' && !whyNotStarted(call, result))

/** Whether a call may have an effect that its result does not show, as `tmux send-keys` does. */
export function actsUnseen({ name, meaning }: Call, result: Result): boolean {
  if (meaning.effect !== 'unknown') return false
  const printsOutput = isShell(name) || name === 'run_code'
  return isSilent(result) || (!printsOutput && result.status === 'ok' && result.text.length <= ACKNOWLEDGEMENT_CHARS)
}

/** Whether no change could alter the outcome, because the call is malformed or does nothing at all. */
export function isVoid(call: Call, result: Result): boolean {
  if (call.meaning.effect === 'print') return isShell(call.name) && !PRINTER.test(shellScript(call) ?? '')
  if (result.status !== 'failed') return whyNotStarted(call, result) === 'syntax'
  const values = Object.values(call.args)
  return result.malformed === true || (values.length > 0 && values.every((value) => value === ''))
}

/** Whether `call` allows more time than the one that ran into its limit. */
export function waitsLonger(call: Call, timedOut: Call, { timeoutMs = 0 }: Result): boolean {
  const [asked, before] = [call, timedOut].map(({ args }) => args.timeoutMs ?? args.timeout_ms ?? args.timeout)
  // Without an argument the host's default applies, which is taken to be the longer.
  if (typeof asked !== 'number') return before !== undefined
  return asked > (typeof before === 'number' ? before : timeoutMs)
}

/** Bash turns down a whole command when it is one line that does not parse, or one program that is not there. */
function whyNotStarted(call: Call, { text }: Result): 'syntax' | 'missing' | undefined {
  const complaint = BASH_COMPLAINT.exec(text.slice(0, COMPLAINT_CHARS))?.[1]
  const script = complaint && shellScript(call)?.trim()
  if (!script || script.includes('\n')) return undefined
  if (complaint !== 'command not found') return 'syntax'
  return /[;&|>(`]/.test(script) ? undefined : 'missing'
}
