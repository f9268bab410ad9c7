import { bindsReasoning, CHARS_PER_TOKEN, charsOf, type History } from '@dsh-lean-loop/core'
import type { Account } from './account.ts'
import { Backlog, type Offer, type Spare } from './backlog.ts'
import type { Config } from './config.ts'
import { bestStart } from './payback.ts'
import { chosenRatio, type Price, type PriceSettings, priceOf } from './prices.ts'
import type { Protection } from './protection.ts'
import { refetchesOf } from './refetches.ts'
import { releasesOf } from './releases.ts'
import type { Span } from './spans.ts'
import { workingSetOf } from './working-set.ts'

/** How close to the host's summariser the context may come before a flush is due at any price. */
const TIGHT = 0.85
/** A longer view is priced only every few steps, so that the cost of a step does not grow with it. */
const NODES_PER_STEP = 200
/** A placeholder is not put where it would merge with more than this, and make it a miss: a stub then costs less. */
const MAX_MERGED_CHARS = 600

export interface Situation {
  readonly history: History
  /** Whether the coming request may bring a new prompt or tool list. */
  readonly promptChanging: boolean
  readonly account: Account
  readonly protection: Protection
  readonly now: number
}

/** What to release before the next request, oldest first. */
export function planFlush(situation: Situation, config: Config & PriceSettings): Span[] {
  const { history, account, protection, now } = situation
  const { route, view } = history
  const step = (history.lastReply?.index ?? -1) + 1
  const sinceFlush = step - 1 - (releasesOf(history).flushes.at(-1)?.step ?? -Infinity)
  if (sinceFlush < config.flushEverySteps || view.chars < config.flushChars || bindsReasoning(route)) return []

  const price = priceOf(route, config)
  const chosen = chosenRatio(route, config)
  const missPriceRatio = chosen ?? price.miss / price.hit
  const excess = excessChars(history)
  const cold = account.cache.isCold(route, price, now)
  const rewritten = history.headChars + view.sentChars < (history.lastReply?.request.chars ?? 0)
  const canWait = excess <= 0 && !rewritten && (!cold || account.cache.isAbsent)
  if (canWait && step % Math.ceil(view.nodes.length / NODES_PER_STEP) !== 0) return []

  const backlog = new Backlog(history, protection, config)
  const refetches = refetchesOf(history)
  const refetched: Spare = (call) => refetches.has(call)
  const needed: Spare = (call, chars) =>
    refetches.has(call) ||
    refetches.missesLike(call, step) ||
    workingSetOf(history).holds(call, chars, step, account.cache.isAbsent ? 1 : missPriceRatio)

  if (excess > 0 || chosen === 1) {
    const take = (spare: Spare) => (chosen === 1 ? backlog.units(spare) : backlog.offers(spare))
    // In a tight window, less and less is spared until enough is free.
    const enough = (spans: Span[]) => excess <= 0 || freedBy(spans) >= excess + config.flushChars
    const due = (chosen === 1 ? [refetched] : [needed, refetched]).values().map(take).find(enough)
    return withinLimits(due ?? backlog.units(() => false), config)
  }

  const offers = backlog.offers(needed)
  const opening = (offer: Offer) => openingOf(offer, backlog, history)
  const missesFrom = wholeMissFrom(situation, price)
  const candidates = offers.map((offer) => ({
    cut: missesFrom ?? cutAt(opening(offer)[0] ?? offer, history),
    saving: offer.saving,
    waited: step - offer.step - config.retainUnits,
  }))
  // From dollars to characters at the price of a hit.
  const rate = (1e6 * missPriceRatio) / (price.miss * account.tokensPerChar)
  const { bill, billWithout } = account.input
  const cachedChars = cold ? -Infinity : view.sentChars
  const costs = { missPriceRatio, cachedChars, requests: step, bill: bill * rate, billWithout: billWithout * rate }
  const [first, ...rest] = offers.slice(bestStart(candidates, costs, config) ?? Infinity)
  if (!first) return []
  return withinLimits([...(cold || missesFrom !== undefined ? [first] : opening(first)), ...rest], config)
}

/**
 * How a flush that starts with `offer` does so. Where a placeholder would join the large results before it in one
 * message, the unit keeps its assistant message, which parts the two, and loses only its results.
 */
function openingOf(offer: Offer, backlog: Backlog, { mergesUserTurns }: History): Span[] {
  const results = mergesUserTurns && offer.leadChars > MAX_MERGED_CHARS ? backlog.largeResults(offer) : []
  return results.length > 0 ? results : [offer]
}

/** The characters of the view that stay cached when a flush starts at a span. */
const cutAt = ({ offset, leadChars }: Span, { mergesUserTurns }: History): number =>
  offset - (mergesUserTurns ? leadChars : 0)

/** The same where any flush misses the whole history. With a change of prompt or tools pending, it misses those too. */
function wholeMissFrom({ history, promptChanging }: Situation, { missesWhole }: Price): number | undefined {
  if (history.headPending || promptChanging) return -history.headChars
  const [first] = history.view.nodes
  return missesWhole ? (first?.role === 'system' ? first.chars : 0) : undefined
}

const freedBy = (spans: readonly Span[]): number => charsOf(spans.filter(({ kind }) => kind !== 'placeholder'))

function withinLimits(spans: readonly Span[], { flushChars, maxUnitsPerFlush, missPriceRatio }: Config): Span[] {
  if ((missPriceRatio === 1 ? freedBy(spans) : charsOf(spans)) < flushChars) return []
  const beyond = spans.filter(({ kind }) => kind !== 'placeholder')[maxUnitsPerFlush]
  return spans.slice(0, beyond && spans.indexOf(beyond))
}

/** How far the next request is into the tight end of the context window. */
function excessChars({ lastReply, headChars, view, summaryThreshold }: History): number {
  const now = headChars + view.chars
  // The provider's count corrects the estimate for text such as Chinese, which takes more tokens.
  const { chars = 0, usage } = lastReply?.request ?? {}
  const counted = (usage?.promptTokens ?? 0) * CHARS_PER_TOKEN + now - chars
  return Math.max(now, counted) - TIGHT * summaryThreshold * CHARS_PER_TOKEN
}
