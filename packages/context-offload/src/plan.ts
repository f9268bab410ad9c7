import { CHARS_PER_TOKEN, charsOf, type History } from '@dsh-lean-loop/core'
import type { Account } from './account.ts'
import type { Config } from './config.ts'
import { listedChars, PLACEHOLDER_CHARS } from './messages.ts'
import { bestStart } from './payback.ts'
import { priceOf } from './prices.ts'
import { adjoins, type Protection, runsOf, type Unit, unitsOf } from './units.ts'
import type { WorkingSet } from './working-set.ts'

/** How close to the host's summariser the context may come before a flush is due at any price. */
const TIGHT = 0.85
/** A longer view is priced only every few steps, so that the cost of a step does not grow with it. */
const NODES_PER_STEP = 200
/** A smaller run waits for its neighbours, since a placeholder of its own would take back much of what it frees. */
const MIN_RUN_CHARS = 1000

export interface Situation {
  readonly history: History
  readonly account: Account
  readonly workingSet: WorkingSet
  readonly protection: Protection
  readonly now: number
}

/** The units to release before the next request, oldest first. */
export function planFlush(situation: Situation, config: Config): Unit[] {
  const { history, account, workingSet, protection } = situation
  const step = (history.lastReply?.index ?? -1) + 1
  if (step - account.flushedAt < config.flushEverySteps || history.view.chars < config.flushChars) return []

  const { missPriceRatio } = priceOf(history.route, config)
  const excess = excessChars(history)
  const cold = account.isCold(history.route, situation.now)
  const canWait = missPriceRatio > 1 && excess <= 0 && !cold && !account.rewritten
  if (canWait && step % Math.ceil(history.view.nodes.length / NODES_PER_STEP) !== 0) return []

  const units = unitsOf(history.view.nodes)
  const kept = protection.among(units)
  // Whatever `retainUnits` says, the model must get to see a result once.
  const backlog = units
    .slice(0, Math.max(0, units.length - config.retainUnits))
    .filter((unit) => unit.reply !== history.lastReply && unit.chars >= config.minUnitChars)
    .filter((unit) => !kept.has(unit) && !workingSet.wasRefetched(unit, step))
  const withinLimits = (due: Unit[]) => (charsOf(due) >= config.flushChars ? due.slice(0, config.maxUnitsPerFlush) : [])

  if (missPriceRatio === 1) return withinLimits(backlog)

  const free = backlog.filter((unit) => savingOf(unit) > 0 && !workingSet.holdsSource(unit, step, missPriceRatio))
  const settled = runsOf(free).flatMap((run) => (charsOf(run) >= MIN_RUN_CHARS ? run : []))
  if (excess > 0) return withinLimits(charsOf(settled) >= excess + config.flushChars ? settled : backlog)

  const candidates = settled.map((unit, i) => ({
    cut: history.headPending ? -history.headChars : unit.offset - (history.mergesUserTurns ? unit.leadChars : 0),
    saving: savingOf(unit) - (adjoins(settled[i - 1], unit) ? 0 : PLACEHOLDER_CHARS),
    waited: step - unit.reply.index - config.retainUnits,
  }))
  const { bill, billWithout } = account
  const cachedChars = cold ? -Infinity : history.view.sentChars
  const start = bestStart(candidates, { missPriceRatio, cachedChars, requests: step, bill, billWithout }, config)
  return start === undefined ? [] : withinLimits(settled.slice(start))
}

const savingOf = ({ chars, reply }: Unit): number => chars - listedChars(reply)

/** How far the next request is into the tight end of the context window. */
function excessChars({ lastReply, headChars, view, summaryThreshold }: History): number {
  const now = headChars + view.chars
  // The provider's count corrects the estimate for text such as Chinese, which takes more tokens.
  const { chars = 0, usage } = lastReply?.request ?? {}
  const counted = (usage?.promptTokens ?? 0) * CHARS_PER_TOKEN + now - chars
  return Math.max(now, counted) - TIGHT * summaryThreshold * CHARS_PER_TOKEN
}
