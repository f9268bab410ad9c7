/** The card's settings. Each is a config key of one of the bundle's rows, whose schema gives its type and default. */
import type { Context } from '@deepseek-ai/cordis'
import { describeIssues, officialLoopIsOn, parallelToolCalls, runningRow, withValue } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import type { SettingName, Settings } from './protocol.ts'

/** The config schema of each of the bundle's rows. */
export type RowSchemas = Readonly<Record<'loop' | 'offload' | 'replies', z.ZodType>>

interface Key {
  readonly row: keyof RowSchemas
  readonly path: readonly string[]
  /** For a key whose value in force may come from another row. */
  readonly read?: (ctx: Context) => unknown
}

/** While the official loop runs, its own card has this setting. */
const ownParallelCalls = (ctx: Context) => (officialLoopIsOn(ctx) ? undefined : parallelToolCalls(ctx))

const KEYS: Record<SettingName, Key> = {
  rules: { row: 'loop', path: ['convergence', 'enabled'] },
  noProgress: { row: 'loop', path: ['convergence', 'runtimePolicy', 'mode'] },
  contentLoss: { row: 'loop', path: ['convergence', 'fileMutationPolicy', 'contentLoss'] },
  recovery: { row: 'loop', path: ['convergence', 'recoverFailedWrites'] },
  replies: { row: 'replies', path: ['enabled'] },
  offload: { row: 'offload', path: ['enabled'] },
  fold: { row: 'offload', path: ['fold'] },
  parallel: { row: 'loop', path: ['maxParallelToolCalls'], read: ownParallelCalls },
}

const rowId = (row: keyof RowSchemas) => `dsh-lean-loop:${row}`

const valueAt = (config: unknown, path: readonly string[]): unknown =>
  path.reduce((section, key) => Object(section)[key], config)

/** A row that is not running, or whose config is invalid, has no values. */
export function readSettings(ctx: Context, schemas: RowSchemas): Settings {
  const values = Object.entries(KEYS).flatMap(([name, { row, path, read }]) => {
    const running = runningRow(ctx, rowId(row))
    const config = running && schemas[row].safeParse(running.config).data
    return config ? [[name, read ? read(ctx) : valueAt(config, path)]] : []
  })
  return Object.fromEntries(values)
}

/** A default is saved as the absence of its key, so that the patch holds only what the user has changed. */
export async function saveSetting(ctx: Context, schemas: RowSchemas, name: string, value: unknown): Promise<void> {
  if (!Object.hasOwn(KEYS, name)) throw new Error(`There is no setting "${name}".`)
  const { row, path } = KEYS[name as SettingName]
  const running = runningRow(ctx, rowId(row))
  if (!running) throw new Error(`${rowId(row)} is not running.`)
  const { error } = schemas[row].safeParse(withValue(running.config, path, value))
  if (error) throw new Error(describeIssues(error))
  await running.save(path, value === valueAt(schemas[row].parse({}), path) ? undefined : value)
}
