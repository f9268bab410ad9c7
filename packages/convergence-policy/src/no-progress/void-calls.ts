import { type Call, commandsOf, fingerprint, incidentalArguments, type Result, shellScript } from '@dsh-lean-loop/core'

const SYNTAX_ERROR = /^.{0,200}bash: .{0,40}(?:syntax error|unexpected EOF)/s

/** Whether no change could alter the outcome, because the call is malformed or does nothing at all. */
export function isVoid(call: Call, { malformed, status, text }: Result): boolean {
  if (malformed) return true
  const script = shellScript(call)?.trim()
  if (script === undefined) return false
  const commands = commandsOf(call)
  if (status === 'ok') return commands.every(({ program, outputs }) => program === ':' && outputs.length === 0)
  // Bash runs the lines before the one that does not parse.
  return !script.includes('\n') && commands.some(({ program }) => program === '') && SYNTAX_ERROR.test(text)
}

/** The exact arguments of a call, if `result` blames one such as `description`. To correct that is no repeat. */
export function wordingBlamed({ name, input }: Call, { malformed, text }: Result): string | undefined {
  const blamed = malformed && incidentalArguments(name).some((key) => text.includes(key))
  return blamed ? fingerprint({ name: '', input }) : undefined
}

/** Whether a tool has turned down a call that gave it nothing to work on. It is likely void, but not for certain. */
export function isBlank({ args }: Call, { status }: Result): boolean {
  const values = Object.values(args)
  return status === 'failed' && values.length > 0 && values.every((value) => value === '')
}
