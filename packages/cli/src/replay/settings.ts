import * as offload from 'dsh-lean-loop/offload'
import * as policy from 'dsh-lean-loop/policy'
import { z } from 'zod'
import type { Prices } from './rules.ts'

/** The file that `--config` names. */
export const PluginConfigs = z.strictObject({ convergence: policy.Config, offload: offload.Config })

/** What every recording of one run is replayed with. */
export interface Settings {
  readonly configs: z.output<typeof PluginConfigs>
  /** Bills every recording as if it had run on this family's model. */
  readonly prices?: Prices
  /** Whether to try other agents' rules too. */
  readonly peers: boolean
  /** The URL of a file of the user's DSH, for its catalog of prices. */
  readonly dshUrl?: string
}
