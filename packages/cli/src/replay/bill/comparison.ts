import type { Played, Player } from '../host/player.ts'
import type { Recording } from '../recording.ts'
import { BASELINE } from '../rules.ts'
import { Meter, type PriceOf } from './meter.ts'
import { needsOf } from './needs.ts'
import { measurePeer, NO_OFFLOAD, type Peer } from './peers.ts'
import { meteredProvider } from './provider.ts'
import { type Reading, Tariff } from './tariff.ts'
import { Transcript } from './transcript.ts'

/** The bill of one recording on stock DSH, and under each rule that is tried on it. */
export class Comparison {
  /** For each rule, a reading for each of the recording's own steps. */
  readonly readings = new Map<string, readonly Reading[]>()
  readonly transcript: Transcript
  readonly #recording: Recording
  readonly #newMeter: (ownChars?: number) => Meter
  readonly #tariff: Tariff

  constructor(recording: Recording, priceOf: PriceOf) {
    this.#recording = recording
    this.transcript = new Transcript(recording)
    const needs = needsOf(this.transcript.exchanges)
    this.#newMeter = (ownChars) => new Meter(priceOf, needs, ownChars)

    const stock = this.#newMeter()
    measurePeer(NO_OFFLOAD, this.transcript.exchanges, stock)
    this.#tariff = new Tariff(stock.requests, priceOf)
    this.#charge(BASELINE, stock)
  }

  tryPeer(rule: string, peer: Peer, exchanges = this.transcript.exchanges): void {
    const meter = this.#newMeter()
    measurePeer(peer, exchanges, meter)
    this.#charge(rule, meter)
  }

  async tryPlugins(rule: string, player: Player): Promise<Played> {
    const meter = this.#newMeter(player.ownChars)
    const played = await player.play(this.#recording, meteredProvider(this.transcript, meter, this.#tariff))
    this.#charge(rule, meter)
    return played
  }

  #charge(rule: string, { requests }: Meter): void {
    const own = requests.filter(({ step }) => !step.inherited)
    this.readings.set(
      rule,
      own.map((request) => this.#tariff.charge(request)),
    )
  }
}
