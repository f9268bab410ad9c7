/** What the loader knows of the rows of a profile. */
import type { Context } from '@deepseek-ai/cordis'
import { assertSameHost } from './context.ts'

interface Row {
  readonly disabled: boolean
  readonly fiber?: { readonly uid: number | null }
  readonly options: { readonly id: string; readonly name: string; readonly config?: object }
  readonly parent: { readonly tree: { readonly store: Record<string, Row | undefined> } }
}

export const OFFICIAL_ROW = 'agent-loop'
export const OFFICIAL_LOOP = '@deepseek-ai/dsh-agent-loop'

const rowOf = ({ fiber }: Context): Row | undefined => Reflect.get(fiber, 'entry')

/** Whether `ctx` is a profile row's, under the loader of 0.1: that one aborts start-up when a row fails. */
export function failureAbortsHost(ctx: Context): boolean {
  const row = rowOf(ctx)
  return row?.fiber?.uid === ctx.fiber.uid && !('moduleNamespace' in row)
}

/** Runs the code that loads a plugin. A fault fails the plugin, or goes to `report` where it would stop DSH. */
export function containLoad<Value>(
  ctx: Context,
  load: () => Value,
  report: (error: unknown) => void,
): Value | undefined {
  const fail = (error: unknown): undefined => {
    if (!failureAbortsHost(ctx)) throw error
    report(error)
  }
  try {
    assertSameHost(ctx)
    const loaded = load()
    return loaded instanceof Promise ? (loaded.catch(fail) as Value) : loaded
  } catch (error) {
    return fail(error)
  }
}

/** The official row's config, also while it is disabled, with its `!!js` values evaluated. */
export function officialLoopConfig(ctx: Context): object {
  const config = rowOf(ctx)?.parent.tree.store[OFFICIAL_ROW]?.options.config ?? {}
  // The loader evaluates a row's expressions in this hook, against the fiber that is given.
  return ctx.waterfall(ctx.fiber as never, 'internal/config' as never, ...([config, () => config] as never))
}

/**
 * Whether the profile has the official loop switched on. On a loader that cannot be asked, the bundle's patch leaves
 * it on, so the answer is yes.
 */
export function officialLoopIsOn(ctx: Context): boolean {
  try {
    const rows: Iterable<Row> = ctx.get('loader', false)?.entries() ?? []
    return [...rows].some(
      (row) => (row.options.id === OFFICIAL_ROW || row.options.name === OFFICIAL_LOOP) && !row.disabled,
    )
  } catch {
    return true
  }
}

/**
 * Calls `apply` with the row's config whenever the profile is reloaded, as after a saved setting. The loader would
 * restart the row for any new config. Now it does so only if `apply` returns false.
 */
export function followProfile(ctx: Context, config: unknown, apply: (config: unknown) => boolean): void {
  const on = (name: string, listener: (...args: never[]) => unknown) => ctx.on(name as never, listener as never)
  // Cordis keeps this hook on the fiber, where it would outlive a restart.
  ctx.effect(() =>
    on('internal/update', (updated: unknown, _noSave: boolean, restart: () => unknown) => {
      config = updated
      if (!apply(config)) return restart()
      ctx.fiber.config = config
      return undefined
    }),
  )
  // Each reload sends this for every running row, also when it is another row that has changed.
  on('loader/partial-dispose', (row: Row, _before: unknown, running: boolean) => {
    if (row !== rowOf(ctx) || !running || row.disabled || apply(config)) return
    // A failed restart is the row's own failure, which the loader reports.
    ctx.fiber.restart().catch(() => {})
  })
}
