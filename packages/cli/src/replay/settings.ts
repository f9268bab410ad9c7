import * as offload from 'dsh-lean-loop/offload'
import * as policy from 'dsh-lean-loop/policy'
import { z } from 'zod'
import { readYamlFile } from '../yaml-file.ts'
import type { Prices } from './rules.ts'

/** The file that `--config` names. */
export const PluginConfigs = z.strictObject({ convergence: policy.Config, offload: offload.Config })
export type PluginConfigs = z.output<typeof PluginConfigs>

export const readConfigs = (file: string) => readYamlFile(file, PluginConfigs)

/** What every recording of one run is replayed with. */
export interface Settings {
  /** The defaults, if absent. */
  readonly configs?: PluginConfigs
  /** Bills every recording as if it had run on this family's model. */
  readonly prices?: Prices
  /** Whether to try other agents' rules too. */
  readonly peers: boolean
  /** The URL of a file of the user's DSH, for its catalog of prices. */
  readonly dshUrl?: string
}
