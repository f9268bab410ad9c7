/** Decides which of several mounts of one plugin acts: one in each scope, and for each agent the nearest. */
import type { Context } from '@deepseek-ai/cordis'
import { scopeChainOf, scopeOf } from '@deepseek-ai/dsh-scope'
import type { Dispose, HostAgent } from './host/types.ts'
import { remember } from './remember.ts'
import type { Report } from './types.ts'

export interface Claim {
  /** Within a scope, a mount that the user has configured beats one with default settings. Then the earlier wins. */
  readonly configured: boolean
  /** Registers the mount's hooks and tools, and returns what removes them. */
  start(): Dispose
  report?(agent: HostAgent): Report | undefined
}

interface Seat {
  readonly claims: Map<Claim, Context>
  holder?: Claim
  stop?: Dispose
}

type Seats = Map<string, Map<object | undefined, Seat>>

/** Each installed package has its own copy of this module, so the seats hang on a symbol that they all know. */
const SEATS = Symbol.for('dsh-lean-loop.seats')
const LOADING = 1
const ACTIVE = 2

function seatsOf({ root }: Context): Seats {
  if (!Object.hasOwn(root, SEATS)) Reflect.set(root, SEATS, new Map())
  return Reflect.get(root, SEATS)
}

/** Enters a mount for the seat `name` in its scope, until the returned function or its context withdraws it. */
export function claim(ctx: Context, name: string, own: Claim): Dispose {
  const scope = scopeOf(ctx)
  const scopes = remember(seatsOf(ctx), name, () => new Map<object | undefined, Seat>())
  return ctx.effect(() => {
    const seat = remember(scopes, scope, (): Seat => ({ claims: new Map() }))
    seat.claims.set(own, ctx)
    elect(seat)
    return () => {
      seat.claims.delete(own)
      elect(seat)
      if (seat.claims.size === 0) scopes.delete(scope)
    }
  })
}

/** The mount that acts for `agent`. */
export function holderFor(ctx: Context, name: string, agent: HostAgent): Claim | undefined {
  const scopes = seatsOf(ctx).get(name)
  for (const scope of [...scopeChainOf(agent), undefined]) {
    const holder = scopes?.get(scope)?.holder
    if (holder) return holder
  }
  return undefined
}

/** Every mount that acts for `agent`, in the order of their names. */
export const holdersFor = (ctx: Context, agent: HostAgent): Claim[] =>
  [...seatsOf(ctx).keys()].sort().flatMap((name) => holderFor(ctx, name, agent) ?? [])

function elect(seat: Seat): void {
  const living = [...seat.claims].filter(
    ([, { fiber }]) => fiber.uid !== null && [LOADING, ACTIVE].includes(fiber.state),
  )
  const [winner] = living.find(([{ configured }]) => configured) ?? living[0] ?? []
  if (winner === seat.holder) return
  seat.stop?.()
  seat.holder = winner
  seat.stop = winner?.start()
}
