/** The names and settings under which the rules are compared. */

export const BASELINE = 'no offload'
export const FIXED = 'fixed schedule'
export const OFFLOAD_ALONE = 'folding and offload alone'
export const OURS = 'dsh-lean-loop'

/** A model for each choice of `--prices`. A trajectory is billed at the first unless the user says otherwise. */
export const ROUTES = {
  deepseek: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
  claude: { provider: 'anthropic', model: 'claude-sonnet-5' },
}

export type Prices = keyof typeof ROUTES
