import { isDeepStrictEqual } from 'node:util'
import type { Context, Plugin as CordisPlugin, Fiber } from '@deepseek-ai/cordis'
import { followProfile, officialLoopConfig, officialLoopIsOn, type Plugin, warn } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import { type LoopConfig, type ResolvedLoopConfig, readSettings, resolveLoop, type Settings } from './config.ts'

/**
 * Mounts the policy, and returns the config for the row's own loop, or nothing if the official loop is on.
 *
 * Restarting a loop ends every running agent. So when the profile changes, the policy is mounted again by itself, and
 * a setting that the loop reads at each step is changed in place. Only what is left restarts the row.
 */
export function startRow(ctx: Context, input: unknown, policy: Plugin<z.ZodType>): ResolvedLoopConfig | undefined {
  const read = (config: unknown) => readSettings(config, () => officialLoopConfig(ctx), policy.Config)
  const setPolicy = policySwitch(ctx, policy)
  const runsLoop = !officialLoopIsOn(ctx)
  const first = read(input)
  let loop = resolveLoop(first.loop)
  const liveKeys = keysOf(loop).filter((key) => isLive(loop[key]))
  const fixedPart = (config: LoopConfig) => ({ ...resolveLoop(config), ...mapKeys(liveKeys, () => undefined) })

  setPolicy(first)
  followProfile(ctx, input, (config) => {
    const next = read(config)
    if (runsLoop === officialLoopIsOn(ctx)) return false
    if (runsLoop && !isDeepStrictEqual(fixedPart(first.loop), fixedPart(next.loop))) return false
    loop = resolveLoop(next.loop)
    setPolicy(next)
    return true
  })
  const current = (key: keyof LoopConfig) => ({ get: () => (loop[key] as unknown as Live).get() })
  return runsLoop ? { ...loop, ...mapKeys(liveKeys, current) } : undefined
}

/** Returns a function that brings the mounted policy in line with the settings. A fault costs only the policy. */
function policySwitch(ctx: Context, policy: Plugin<z.ZodType>): (settings: Settings) => void {
  let applied: Omit<Settings, 'loop'> | undefined
  let mounted: Fiber | undefined
  let switching: Promise<void> | undefined

  async function remount(convergence: unknown): Promise<void> {
    if (mounted) await mounted.dispose()
    if (!convergence || ctx.fiber.uid === null) return
    mounted = ctx.plugin(policy as CordisPlugin, convergence)
    await mounted.await()
  }

  return ({ loop: _, ...wanted }) => {
    if (isDeepStrictEqual(wanted, applied)) return
    applied = wanted
    const { mistake, convergence } = wanted
    if (mistake) warn(`invalid config (${mistake}). DSH runs as with the official loop, without the policy.`)
    // The first mount starts at once, so that the policy is there before any agent's first request.
    switching = (switching?.then(() => remount(convergence)) ?? remount(convergence)).catch(reportPolicyFault)
  }
}

export const reportPolicyFault = (error: unknown): void =>
  warn(`the policy failed to load, and the loop runs without it. ${error instanceof Error ? error.stack : error}`)

/** From DSH 0.2, a setting that may change while the loop runs is a reference. */
interface Live {
  get(): unknown
}

const isLive = (value: unknown): boolean => typeof (value as Partial<Live> | undefined)?.get === 'function'

const keysOf = (config: LoopConfig) => Object.keys(config) as (keyof LoopConfig)[]

const mapKeys = (keys: (keyof LoopConfig)[], value: (key: keyof LoopConfig) => unknown): LoopConfig =>
  Object.fromEntries(keys.map((key) => [key, value(key)]))
