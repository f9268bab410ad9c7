/**
 * When a flush pays. Amounts are characters at the price of a cache hit.
 *
 * A flush costs once, because all that stays behind its first change becomes a cache miss, and then saves in every
 * request. Nobody knows how many requests are left, so three things must hold. The requests that can be expected repay
 * it. Carrying its units has already cost as much as it will, which is the rule for renting or buying, and keeps
 * flushes from coming too often. And if the session ended right after it, the user would be only slightly worse off.
 */

/** Further requests to expect: a few in any session, and more the longer it has run. */
const HORIZON = { base: 4, perRequest: 0.15 }
/**
 * The most that the plugins may have put a session behind, as a share of its bill without them. It grows with the
 * session, since a young one is the likeliest to end before a flush has paid.
 */
const STAKE = { perRequest: 0.001, min: 0.04, max: 0.07 }
/** A better flush that is this close to due is waited for, since a lesser one would strand the units before it. */
const NEARLY_DUE = 1.15

/** Something that could be released. */
export interface Candidate {
  /** The characters that stay cached if the flush starts here. */
  readonly cut: number
  /** Its size, less that of what comes in its place. */
  readonly saving: number
  /** The requests that have carried it since it could first have gone. */
  readonly waited: number
}

export interface Costs {
  readonly missPriceRatio: number
  /** What the next request would find in the cache without a flush. */
  readonly cachedChars: number
  readonly requests: number
  /** The input bill so far, and what it would have been without the plugins. */
  readonly bill: number
  readonly billWithout: number
}

export interface Limits {
  readonly flushChars: number
  readonly maxUnitsPerFlush: number
}

/** The index of the candidate from which a flush gains most, if any flush is due. */
export function bestStart(candidates: readonly Candidate[], costs: Costs, limits: Limits): number | undefined {
  const { missPriceRatio, cachedChars, requests, bill, billWithout } = costs
  const horizon = HORIZON.base + HORIZON.perRequest * requests
  const stake = Math.min(STAKE.max, Math.max(STAKE.min, STAKE.perRequest * requests))
  const affordable = Math.max(0, billWithout * (1 + stake) - bill)
  let best: { start?: number; gain: number } = { gain: 0 }
  let [backlog, saving, carried] = [0, 0, 0]
  for (let start = candidates.length - 1; start >= 0; start--) {
    const first = candidates[start] as Candidate
    const beyond = candidates[start + limits.maxUnitsPerFlush] ?? { saving: 0, waited: 0 }
    backlog += first.saving
    saving += first.saving - beyond.saving
    carried += first.saving * first.waited - beyond.saving * beyond.waited
    const cost = (missPriceRatio - 1) * Math.max(0, cachedChars - first.cut) - missPriceRatio * saving
    const gain = saving * horizon - cost
    const limit = Math.min(carried, affordable)
    if (backlog >= limits.flushChars && cost <= NEARLY_DUE * limit && gain > best.gain)
      best = { start: cost <= limit ? start : undefined, gain }
  }
  return best.start
}
