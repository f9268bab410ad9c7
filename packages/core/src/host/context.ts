import { Context } from '@deepseek-ai/cordis'
import { scopeChainOf, scopeOf } from '@deepseek-ai/dsh-scope'
import type { Dispose, HostAgent, HostEvents, Services } from './types.ts'

const ROOT = Symbol.for('cordis.root')
const LOADING = 1
const ACTIVE = 2

/** From 0.2.3 the root is under a symbol, and reading `ctx.root` throws. */
export const rootOf = (ctx: Context): Context => Reflect.get(ctx, ROOT) ?? ctx.root

/** Whether the plugin that owns `ctx` is loading or running. */
export const isAlive = ({ fiber }: Context): boolean => fiber.uid !== null && [LOADING, ACTIVE].includes(fiber.state)

/** The agent or preset that a plugin is mounted for, or `undefined` for the whole profile. */
export type Scope = object | undefined

export const scopeOfMount = (ctx: Context): Scope => scopeOf(ctx)

/** The scopes that reach an agent, nearest first. */
export const scopesOf = (agent: HostAgent | undefined): Scope[] => [...(agent ? scopeChainOf(agent) : []), undefined]

export const runningAgent = (ctx: Context, sessionId: string): HostAgent | undefined =>
  optional(ctx, 'agents')?.get(sessionId)

/** The session in which the user works: the agent's own, or the one at the top of a chain of subagents. */
export function userSessionId({ ctx, session }: HostAgent): string {
  const { origin, parentSession } = session.header
  if (origin !== 'subagent' || !parentSession) return session.id
  const parent = runningAgent(ctx, parentSession)
  return parent ? userSessionId(parent) : parentSession
}

/** A service that the profile may lack. */
export const optional = <Name extends keyof Services>(ctx: Context, name: Name): Services[Name] | undefined =>
  ctx.get(name)

/** A service that the plugin, or the loop, injects. */
export const required = <Name extends keyof Services>(ctx: Context, name: Name): Services[Name] =>
  Reflect.get(ctx, name)

export const listen = <Name extends keyof HostEvents>(
  ctx: Context,
  name: Name,
  listener: HostEvents[Name],
  options: { prepend?: boolean; global?: boolean } = {},
): Dispose => ctx.on(name as never, listener as never, options)

/** Before 0.2, a `link:` install resolves the checkout's own DSH packages, and a second copy breaks every tool. */
export function assertSameHost(ctx: Context): void {
  if (Object.prototype.isPrototypeOf.call(Context.prototype, rootOf(ctx))) return
  throw new Error(
    'dsh-lean-loop resolved a second copy of DSH, as a link: install does before DSH 0.2. ' +
      'Remove it, and install the tarball or a file: folder instead.',
  )
}
