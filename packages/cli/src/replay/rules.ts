/** The names and settings under which the rules are compared. */

export const BASELINE = 'no offload'
export const OURS = 'dsh-lean-loop'

/** A model for each choice of `--prices`. Its prices come from the offload plugin's own table. */
export const ROUTES = {
  deepseek: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
  claude: { provider: 'anthropic', model: 'claude-sonnet-5' },
}

export type Prices = keyof typeof ROUTES

/** The settings that the offload plugin is played with. */
export const OFFLOAD_CONFIGS = {
  'fixed schedule': { missPriceRatio: 1, minUnitChars: 4000, maxUnitsPerFlush: 40 },
  [OURS]: {},
}

/** A recording goes on whatever is refused, so no turn is stopped. It has no files for the mutation guards to read. */
export const POLICY_CONFIG = { runtimePolicy: { maxIgnoredRefusals: 0 }, fileMutationPolicy: { mode: 'off' } }
