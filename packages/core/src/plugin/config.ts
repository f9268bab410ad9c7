import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { containLoad } from '../host/rows.ts'
import { warn } from './faults.ts'

/** A Cordis plugin, ready for `ctx.plugin` or a profile row. */
export interface Plugin<Schema extends z.ZodType> {
  readonly name: string
  readonly inject: string[]
  readonly Config: Schema
  apply(ctx: Context, config?: z.input<Schema>): void | Promise<void>
}

interface Configured<Schema extends z.ZodType> extends Omit<Plugin<Schema>, 'apply'> {
  apply(ctx: Context, config: z.output<Schema>): void | Promise<void>
}

/** Makes a plugin that a bad config keeps from loading, with the key named, and that never keeps DSH from starting. */
export function withConfig<Schema extends z.ZodType>({
  name,
  inject,
  Config,
  apply,
}: Configured<Schema>): Plugin<Schema> {
  // Cordis validates through `~standard` and fails the row at once. `apply` knows where that is safe.
  const unchecked = { ...Config['~standard'], validate: (value: unknown) => ({ value }) }
  return {
    name,
    inject,
    Config: Object.create(Config, { '~standard': { value: unchecked } }),
    apply(ctx, input) {
      const load = () => {
        const config = Config.safeParse(input)
        if (!config.success) throw new Error(`${name} has an invalid config (${describeIssues(config.error)})`)
        return apply(ctx, config.data)
      }
      return containLoad(ctx, load, (error) => warn(`${name} is not loaded. ${error}`))
    },
  }
}

/** A group of config keys. It rejects unknown ones, and may be left out or, as YAML has it, left empty. */
export const section = <Shape extends z.ZodRawShape>(shape: Shape): Section<Shape> => {
  const group = z.strictObject(shape)
  return z.preprocess((value: z.input<typeof group> | null) => value ?? {}, group).prefault(null)
}

export type Section<Shape extends z.ZodRawShape> = z.ZodPrefault<
  z.ZodPreprocess<z.ZodObject<Shape, z.core.$strict>, z.input<z.ZodObject<Shape, z.core.$strict>> | null>
>

export const enabled = z.boolean().default(true).describe('The whole policy.')

export const mode = z.enum(['off', 'observe', 'enforce'])

export const describeIssues = ({ issues }: z.ZodError): string =>
  issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message)).join('; ')
