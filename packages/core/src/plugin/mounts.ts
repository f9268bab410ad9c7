/** Decides which of several mounts of one plugin acts: one in each scope, and for each agent the nearest. */
import type { Context } from '@deepseek-ai/cordis'
import type { HostCommand } from '../host/commands.ts'
import { isAlive, rootOf, type Scope, scopeOfMount, scopesOf } from '../host/context.ts'
import type { Dispose, HostAgent, Session } from '../host/types.ts'
import { remember } from '../remember.ts'
import type { Declarations, ReportPart, ToolTraits } from '../types.ts'

/** One mount of a plugin. Other copies of core read it too, so it takes the host's objects and gives plain data. */
export interface Mount extends Declarations {
  /** Within a scope, a mount that the user has configured beats one with default settings. Then the earlier wins. */
  readonly configured: boolean
  readonly tools?: Map<string, ToolTraits>
  readonly subcommands?: Map<string, HostCommand>
  report?(session: Session): ReportPart
  /** Registers the mount's hooks and tools, and returns what removes them. */
  start(): Dispose
}

/** The mounts of one plugin in one scope. */
interface Rivals {
  readonly mounts: Map<Mount, Context>
  active?: Mount
  stop?: Dispose
}

type Registry = Map<string, Map<Scope, Rivals>>

/**
 * Each installed package has its own copy of this module, so the registry hangs on a symbol that they all know.
 * Its version goes up with any change to `Mount`, `Rivals` or the report that an older copy would misread.
 */
const REGISTRY = Symbol.for('dsh-lean-loop.mounts.v1')

function registryOf(ctx: Context): Registry {
  const root = rootOf(ctx)
  if (!Object.hasOwn(root, REGISTRY)) Reflect.set(root, REGISTRY, new Map())
  return Reflect.get(root, REGISTRY)
}

/** Adds a mount of the plugin `name` to its scope, until the returned function or its context withdraws it. */
export function addMount(ctx: Context, name: string, mount: Mount): Dispose {
  const scope = scopeOfMount(ctx)
  const scopes = remember(registryOf(ctx), name, () => new Map<Scope, Rivals>())
  return ctx.effect(() => {
    const rivals = remember(scopes, scope, (): Rivals => ({ mounts: new Map() }))
    rivals.mounts.set(mount, ctx)
    elect(rivals)
    return () => {
      rivals.mounts.delete(mount)
      elect(rivals)
      if (rivals.mounts.size === 0) scopes.delete(scope)
    }
  })
}

/** The mount of one plugin that acts for `agent`, or for the whole profile. */
export function activeMount(ctx: Context, name: string, agent: HostAgent | undefined): Mount | undefined {
  const scopes = registryOf(ctx).get(name)
  for (const scope of scopesOf(agent)) {
    const active = scopes?.get(scope)?.active
    if (active) return active
  }
  return undefined
}

/** That mount of every plugin, in the order of their names. */
export const activeMounts = (ctx: Context, agent: HostAgent | undefined): Mount[] =>
  [...registryOf(ctx).keys()].sort().flatMap((name) => activeMount(ctx, name, agent) ?? [])

function elect(rivals: Rivals): void {
  const living = [...rivals.mounts].filter(([, ctx]) => isAlive(ctx))
  const [winner] = living.find(([{ configured }]) => configured) ?? living[0] ?? []
  if (winner === rivals.active) return
  rivals.stop?.()
  rivals.active = winner
  rivals.stop = winner?.start()
}
