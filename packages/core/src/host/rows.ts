import type { Context } from '@deepseek-ai/cordis'

interface Row {
  readonly fiber?: { readonly uid: number | null }
  readonly options: { readonly config?: object }
  readonly parent: { readonly tree: { readonly store: Record<string, Row | undefined> } }
}

/** The config of another row in the same profile, even a disabled one, with its `!!js` values evaluated. */
export function configOfRow(ctx: Context, id: string): object {
  const config = rowOf(ctx)?.parent.tree.store[id]?.options.config ?? {}
  // The loader evaluates a row's expressions in this hook, against the fiber that is given.
  return ctx.waterfall(ctx.fiber as never, 'internal/config' as never, ...([config, () => config] as never))
}

/** Whether `ctx` is a profile row's, under the loader of 0.1: that one aborts start-up when a row fails. */
export function failureAbortsHost(ctx: Context): boolean {
  const row = rowOf(ctx)
  return row?.fiber?.uid === ctx.fiber.uid && !('moduleNamespace' in row)
}

const rowOf = ({ fiber }: Context): Row | undefined => Reflect.get(fiber, 'entry')
