import type { Context } from '@deepseek-ai/cordis'

interface Row {
  readonly options: { readonly config?: object }
  readonly parent: { readonly tree: { readonly store: Record<string, Row | undefined> } }
}

/** The config of another row in the same profile, even a disabled one, with its `!!js` values evaluated. */
export function configOfRow(ctx: Context, id: string): object {
  const own: Row | undefined = Reflect.get(ctx.fiber, 'entry')
  const config = own?.parent.tree.store[id]?.options.config ?? {}
  // The loader evaluates a row's expressions in this hook, against the fiber that is given.
  return ctx.waterfall(ctx.fiber as never, 'internal/config' as never, ...([config, () => config] as never))
}
