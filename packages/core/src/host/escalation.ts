/** DSH's sandbox: the two arguments that ask for wider access, and what a sandboxed shell can see. */
import { posix } from 'node:path'
import type { Args, Result } from '../types.ts'
import { optional } from './context.ts'
import type { HostAgent } from './types.ts'

const ESCALATION_ARGUMENTS = ['sandbox_permissions', 'justification']
const INVALID_ESCALATION =
  /^Error: (?:invalid (?:escalation|justification): |sandbox_permissions is not available|sandbox escalation to "[^"]*" is not strictly wider)/
const SCHEMA_ERROR = 'Error: invalid arguments: '
const ABOUT_ESCALATION = /^"(?:sandbox_permissions|justification)" /

/** The arguments without which a call that failed the host's escalation check would pass it. */
export function needlessArguments(args: Args, { status, text }: Result): readonly string[] {
  if (status !== 'failed') return []
  // An unknown, empty or null value fails the tool's schema, and the call may have other faults there too.
  const invalid = text.startsWith(SCHEMA_ERROR)
    ? text
        .slice(SCHEMA_ERROR.length)
        .split('; ')
        .every((violation) => ABOUT_ESCALATION.test(violation))
    : INVALID_ESCALATION.test(text)
  return invalid ? ESCALATION_ARGUMENTS.filter((name) => name in args) : []
}

/** On Linux the sandboxed shell has a `/tmp` of its own, while the file tools write to the real one. */
export function shellCanSee({ ctx, session }: HostAgent, absolutePath: string): boolean {
  const policy = optional(ctx, 'sandboxPolicy')?.resolve({ session })
  if (process.platform !== 'linux' || policy?.mode !== 'workspace-write') return true
  const within = (folder: string) => !posix.relative(folder, absolutePath).startsWith('../')
  return !within('/tmp') || within(policy.workspaceRoot)
}
