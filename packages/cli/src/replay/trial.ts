import offload, { type Price, priceOf } from '@dsh-lean-loop/context-offload'
import type { Route } from '@dsh-lean-loop/core'
import policy from 'dsh-lean-loop/policy'
import { billPlugin } from './bill/bill-plugin.ts'
import { Meter, type Reading } from './bill/meter.ts'
import { needsOf } from './bill/needs.ts'
import { billPeer, NO_OFFLOAD, PEERS } from './bill/peers.ts'
import { transcriptOf } from './bill/transcript.ts'
import { Player } from './host/player.ts'
import { type Judgement, judgeCalls } from './loops/judge-calls.ts'
import type { Recording } from './recording.ts'
import { BASELINE, OFFLOAD_CONFIGS, POLICY_CONFIG } from './rules.ts'

/** All that is kept of one recording. */
export interface Outcome extends Judgement {
  readonly id: string
  readonly title?: string
  /** The number of the first step that counts. In a fork, it is the first of its own. */
  readonly firstStep: number
  /** For each offload rule, a reading for each step. */
  readonly readings: ReadonlyMap<string, readonly Reading[]>
}

/** Tries every rule on one recording after another. */
export class Trial {
  readonly #price: Price
  readonly #offloaders: ReadonlyMap<string, Player>
  readonly #policy: Player

  static async start(route: Route): Promise<Trial> {
    const offloaders = new Map<string, Player>()
    for (const [rule, config] of Object.entries(OFFLOAD_CONFIGS)) {
      offloaders.set(rule, await Player.start(route, offload, config))
    }
    return new Trial(priceOf(route), offloaders, await Player.start(route, policy, POLICY_CONFIG))
  }

  private constructor(price: Price, offloaders: ReadonlyMap<string, Player>, policy: Player) {
    this.#price = price
    this.#offloaders = offloaders
    this.#policy = policy
  }

  async run(recording: Recording): Promise<Outcome> {
    const { id, title, headChars, steps } = recording
    const transcript = transcriptOf(recording)
    const needs = needsOf(transcript)
    const readings = new Map<string, readonly Reading[]>()
    const meterFor = (rule: string, ownChars = 0) => {
      const meter = new Meter(this.#price, headChars + ownChars, needs)
      readings.set(rule, meter.readings)
      return meter
    }

    for (const [rule, peer] of Object.entries({ [BASELINE]: NO_OFFLOAD, ...PEERS })) {
      billPeer(peer, transcript, headChars, meterFor(rule))
    }
    for (const [rule, player] of this.#offloaders) {
      await billPlugin(player, recording, meterFor(rule, player.schemaChars))
    }
    const firstStep = 1 + steps.findIndex(({ inherited }) => !inherited)
    return { id, title, firstStep, readings, ...(await judgeCalls(this.#policy, recording)) }
  }
}
