/** Reads and changes the config of a running profile row, as DSH's own settings pages do. */
import type { Context } from '@deepseek-ai/cordis'

type Config = Record<string, unknown>

interface EditableRow {
  readonly options: { readonly id: string }
  readonly fiber?: { readonly config?: Config; readonly state: number }
}

interface ConfigEditor {
  entries(): EditableRow[]
  edit(row: EditableRow, change: (config: Config) => Config): Promise<void>
}

interface Loop {
  readonly config: { readonly maxParallelToolCalls: { get?(): number } }
}

export interface RunningRow {
  /** With its `!!js` values evaluated. */
  readonly config: Config
  /** Writes one key into the profile's patch, or removes it for `undefined`, and waits until the row has taken it. */
  save(path: readonly string[], value: unknown): Promise<void>
}

const ACTIVE = 2
/** The one key of a `!!js` value in a config that has not been evaluated. */
const EXPRESSION = '__jsExpr'

export function runningRow(ctx: Context, id: string): RunningRow | undefined {
  const editor: ConfigEditor | undefined = ctx.get('configEditor')
  const row = editor?.entries().find(({ options }) => options.id === id)
  if (!editor || row?.fiber?.state !== ACTIVE) return undefined
  return {
    config: { ...row.fiber.config },
    save: (path, value) => editor.edit(row, (config) => withValue(config, path, value)),
  }
}

/** A copy of `config` with `value` at `path`. A section that this leaves empty is left out. */
export function withValue(config: unknown, [key = '', ...rest]: readonly string[], value: unknown): Config {
  const copy: Config = { ...Object(config) }
  if (EXPRESSION in copy) throw new Error(`${key} is set by a !!js expression. Change it in the profile's patch.`)
  const section = rest.length > 0 ? withValue(copy[key], rest, value) : undefined
  copy[key] = section ?? value
  if (section ? Object.keys(section).length === 0 : value === undefined) delete copy[key]
  return copy
}

/** The limit that the running loop applies, whichever row it came from. */
export function parallelToolCalls(ctx: Context): number | undefined {
  const loop: Loop | undefined = ctx.get('agentLoop' as string)
  return loop?.config.maxParallelToolCalls.get?.()
}
