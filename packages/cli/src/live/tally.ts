import { parseRefusal } from '@dsh-lean-loop/core'
import type { Sighting } from './runner.ts'

export interface Tally {
  steps: number
  toolCalls: number
  tokens: { cacheMiss: number; cacheHit: number; output: number }
  /** How often each code was given. */
  refusals: Record<string, number>
}

export function tally(sightings: Sighting[]): Tally {
  const usages = sightings.filter((seen) => seen.type === 'step').map(({ usage }) => usage)
  const calls = sightings.filter((seen) => seen.type === 'call')
  const total = (key: keyof NonNullable<(typeof usages)[number]>) =>
    usages.reduce((sum, usage) => sum + (usage?.[key] ?? 0), 0)

  const refusals: Tally['refusals'] = {}
  for (const code of calls.flatMap(({ error = '' }) => parseRefusal(error)?.code ?? [])) {
    refusals[code] = (refusals[code] ?? 0) + 1
  }
  return {
    steps: usages.length,
    toolCalls: calls.length,
    tokens: {
      cacheMiss: total('inputTokens') + total('cacheWriteTokens'),
      cacheHit: total('cacheReadTokens'),
      output: total('outputTokens'),
    },
    refusals,
  }
}
