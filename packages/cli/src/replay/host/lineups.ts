import offloadPlugin from 'dsh-lean-loop/offload'
import policyPlugin from 'dsh-lean-loop/policy'
import repliesPlugin from 'dsh-lean-loop/replies'
import { FIXED, OFFLOAD_ALONE, OURS } from '../rules.ts'
import type { PluginConfigs } from '../settings.ts'

/** A rule that is played on the real loop, or `reader`, which only reports on stored sessions. */
export type Lineup = typeof FIXED | typeof OFFLOAD_ALONE | typeof OURS | 'reader'

export type Mounted = readonly [plugin: object, config: object]

const FIXED_SCHEDULE = { missPriceRatio: 1, minUnitChars: 4000, maxUnitsPerFlush: 40, fold: false }

export function pluginsOf(lineup: Lineup, { convergence, offload }: PluginConfigs): Mounted[] {
  const ownOffload: Mounted = [offloadPlugin, offload]
  switch (lineup) {
    case FIXED:
      return [[offloadPlugin, { ...FIXED_SCHEDULE, prices: offload.prices }]]
    case OFFLOAD_ALONE:
      return [ownOffload]
    case OURS: {
      // A recording goes on whatever is refused, so no turn is stopped. It has no files for the mutation guards to read.
      const runtimePolicy = { ...convergence.runtimePolicy, maxIgnoredRefusals: 0 }
      return [ownOffload, [policyPlugin, { ...convergence, runtimePolicy, fileMutationPolicy: { mode: 'off' } }]]
    }
    case 'reader':
      return [ownOffload, [policyPlugin, {}], [repliesPlugin, {}]]
  }
}
