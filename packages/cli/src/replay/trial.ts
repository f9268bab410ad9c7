import { type Price, priceOf } from '@dsh-lean-loop/context-offload'
import { catalogAt, type Report, remember, type Savings } from '@dsh-lean-loop/core'
import { Comparison } from './bill/comparison.ts'
import type { PriceOf } from './bill/meter.ts'
import { CLEAR_AT_100K, NO_OFFLOAD, PEERS } from './bill/peers.ts'
import { savingsIn } from './bill/savings.ts'
import type { Reading } from './bill/tariff.ts'
import { withTokenjuice } from './bill/tokenjuice.ts'
import { type Lineup, pluginsOf } from './host/lineups.ts'
import { Player } from './host/player.ts'
import { type Judgement, judgeCalls, type RefusedCall, refusalsIn } from './loops/judge-calls.ts'
import { onRoute, ownSteps, type Recording, routeName } from './recording.ts'
import { FIXED, OFFLOAD_ALONE, OURS, ROUTES } from './rules.ts'
import { PluginConfigs, type Settings } from './settings.ts'

/** US dollars, or without `currency` amounts that only compare with each other. */
export type Bill = Pick<Savings, 'currency' | 'bill' | 'billWithout' | 'output'>

/** All that is kept of one recording. Of a fork, only `report` can hold what its parent did. */
export interface Outcome {
  readonly id: string
  readonly title?: string
  /** Whether it is a session of DSH's, whose id no other has. */
  readonly stored: boolean
  /** The price of each `provider/model` that it ran on. */
  readonly prices: ReadonlyMap<string, Price>
  /** The number of the first step that counts. */
  readonly firstStep: number
  readonly steps: number
  readonly calls: number
  readonly cost: Bill
  readonly report: Report
  readonly refusals: readonly RefusedCall[]
  /** Absent for a session that had the plugins. Its model has reacted to them, so it is read and not played. */
  readonly replay?: Judgement & { readonly readings: ReadonlyMap<string, readonly Reading[]> }
}

/** A session that was offered this tool had folding and offload. */
const RECALL_TOOL = 'recall_context'

/** Tries the plugins, and the rules to compare them with, on one recording after another. */
export class Trial {
  readonly #priceOf: PriceOf
  readonly #settings: Settings
  readonly #configs: PluginConfigs
  readonly #players = new Map<Lineup, Promise<Player>>()

  constructor(settings: Settings) {
    this.#configs = settings.configs ?? PluginConfigs.parse({})
    const pricing = { ...this.#configs.offload, catalog: catalogAt(settings.dshUrl) }
    const prices = new Map<string, Price>()
    this.#priceOf = (route) => remember(prices, routeName(route), () => priceOf(route, pricing))
    this.#settings = settings
  }

  async run(given: Recording): Promise<Outcome> {
    const { prices } = this.#settings
    const recording = prices ? onRoute(given, ROUTES[prices]) : given
    const { id, title, stored, tools } = recording
    const steps = ownSteps(recording)
    const facts = {
      id,
      title,
      stored: given.stored !== undefined,
      prices: new Map(steps.map(({ route }) => [routeName(route), this.#priceOf(route)])),
      firstStep: steps[0]?.number ?? 1,
      steps: steps.length,
      calls: steps.flatMap(({ calls }) => calls).length,
    }
    if (!stored || !tools.has(RECALL_TOOL)) return { ...facts, ...(await this.#replay(recording)) }

    const reader = await this.#player('reader')
    const report = reader.reportOn(stored.whole)
    const cost = less(report.savings as Savings, reader.reportOn(stored.inherited).savings)
    return { ...facts, cost, report, refusals: refusalsIn(steps) }
  }

  async #replay(recording: Recording): Promise<Pick<Outcome, 'cost' | 'report' | 'refusals' | 'replay'>> {
    const comparison = new Comparison(recording, this.#priceOf)
    if (this.#settings.peers) await this.#tryPeers(comparison)
    const played = await comparison.tryPlugins(OURS, await this.#player(OURS))

    const steps = ownSteps(recording)
    const { readings } = comparison
    const priced = steps.every(({ route }) => this.#priceOf(route).known)
    const savings = savingsIn(readings, priced, played.report.savings)
    const interventions = [...played.report.interventions, ...recording.recoveries].sort((a, b) => a.step - b.step)
    return {
      cost: less(savings),
      report: { ...played.report, interventions, savings },
      refusals: refusalsIn(steps, played),
      replay: { readings, ...judgeCalls(steps, played) },
    }
  }

  async #tryPeers(comparison: Comparison): Promise<void> {
    for (const [rule, peer] of Object.entries(PEERS)) comparison.tryPeer(rule, peer)
    const shortened = await withTokenjuice(comparison.transcript)
    if (shortened) {
      comparison.tryPeer('tokenjuice', NO_OFFLOAD, shortened)
      comparison.tryPeer('tokenjuice, clear at 100k', CLEAR_AT_100K, shortened)
    }
    for (const rule of [FIXED, OFFLOAD_ALONE] as const) await comparison.tryPlugins(rule, await this.#player(rule))
  }

  #player(lineup: Lineup): Promise<Player> {
    return remember(this.#players, lineup, () => Player.start(pluginsOf(lineup, this.#configs), this.#settings.dshUrl))
  }
}

const less = ({ currency, bill, billWithout, output }: Bill, part?: Bill): Bill => ({
  currency,
  bill: bill - (part?.bill ?? 0),
  billWithout: billWithout - (part?.billWithout ?? 0),
  output: output - (part?.output ?? 0),
})
