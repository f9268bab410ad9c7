import { Context } from '@deepseek-ai/cordis'
import type { Dispose, HostEvents, Services } from './types.ts'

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
  options: { prepend?: boolean } = {},
): Dispose => ctx.on(name as never, listener as never, options)

/** Before 0.2, a `link:` install resolves the checkout's own DSH packages, and a second copy breaks every tool. */
export function assertSameHost(ctx: Context): void {
  if (Object.prototype.isPrototypeOf.call(Context.prototype, ctx.root)) return
  throw new Error(
    'dsh-lean-loop resolved a second copy of DSH, as a link: install does before DSH 0.2. ' +
      'Remove it, and install the tarball or a file: folder instead.',
  )
}
