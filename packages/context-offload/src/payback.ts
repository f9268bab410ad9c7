import { T } from './working-set.ts'
export interface Candidate {
  readonly cut: number
  readonly saving: number
  readonly waited: number
}
export interface Market {
  readonly missPriceRatio: number
  readonly cachedChars: number
  readonly requests: number
  readonly bill: number
  readonly billWithout: number
}
export function bestCut(candidates: readonly Candidate[], m: Market, flushChars: number): number | undefined {
  let saving = 0,
    rent = 0
  let best: number | undefined
  let bestGain = 0
  const horizon = Math.min(T.hmax, T.h0 + T.h * m.requests)
  for (let i = candidates.length - 1; i >= 0; i--) {
    const c = candidates[i] as Candidate
    saving += c.saving
    rent += c.saving * c.waited
    const cost = (m.missPriceRatio - 1) * Math.max(0, m.cachedChars - c.cut) - m.missPriceRatio * saving
    const gain = saving * horizon - cost
    if (saving < flushChars || gain <= bestGain) continue
    if (rent < T.rent * cost) continue
    if (m.bill + cost > m.billWithout * (1 + T.stake) && cost > 0) continue
    best = i
    bestGain = gain
  }
  return best
}
