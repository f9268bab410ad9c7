import path from 'node:path'
import { LOOP_ROW, OFFLOAD_ROW } from '../inspect/rows.ts'
import { BUNDLE } from '../scratch-profile.ts'
import type { LiveConfig } from './config.ts'
import type { Job } from './runner.ts'

const REPLIES_ROW = `${BUNDLE}:replies`

export const VARIANTS = ['baseline', 'convergence'] as const
export type Variant = (typeof VARIANTS)[number]

/** DSH gets the key under this name, because it hides every variable with KEY in its name from the model's commands. */
export const KEY_VARIABLE = 'LEAN_LOOP_LIVE_KEY'

/** The rows that turn a new headless profile with the bundle into one arm of the experiment. */
export function patchFor(config: LiveConfig, variant: Variant, send: boolean): object[] {
  const { provider, row } = modelRoute(config)
  const job: Job = { provider, model: config.model, task: config.task, maxSteps: config.maxSteps, send }
  return [
    { id: 'headless-runner', disabled: true },
    { id: 'session-title-llm', disabled: true },
    row,
    ...loopRows(config, variant),
    { insert: [{ id: 'live-runner', name: path.join(import.meta.dirname, 'live/runner.js'), config: job }] },
  ]
}

function modelRoute({ protocol, baseURL, model, maxRetries }: LiveConfig) {
  const endpoint = { baseURL, apiKeyEnv: KEY_VARIABLE, retryPolicy: { mode: 'normal', maxRetries } }
  if (protocol === 'deepseek') return { provider: 'deepseek-official', row: { id: 'llm-deepseek', config: endpoint } }
  const live = { ...endpoint, api: protocol, models: [{ id: model }] }
  return { provider: 'live', row: { id: 'llm-pi-ai', config: { providers: { live } } } }
}

function loopRows({ convergence, offload, replies }: LiveConfig, variant: Variant): object[] {
  if (variant === 'convergence') {
    return [
      { id: LOOP_ROW, config: { convergence } },
      { id: OFFLOAD_ROW, config: offload },
      { id: REPLIES_ROW, config: replies },
    ]
  }
  return [
    ...[LOOP_ROW, OFFLOAD_ROW, REPLIES_ROW].map((id) => ({ id, disabled: true })),
    { insert: [{ id: 'baseline', name: `${BUNDLE}/baseline`, config: { agents: [] } }] },
  ]
}
