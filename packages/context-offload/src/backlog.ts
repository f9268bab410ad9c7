/** What a flush could take, and what each piece of it would save. */
import { boundThrough, type History, type LoggedCall, type ViewNode } from '@dsh-lean-loop/core'
import type { Config } from './config.ts'
import { foldsOf } from './fold/index.ts'
import { detailOf, frameChars, listedChars, stub } from './placeholder.ts'
import type { Protection } from './protection.ts'
import { isStub, releasesOf } from './releases.ts'
import { isUnit, resultsOf, runsOf, type Span, spansOf } from './spans.ts'

/** A smaller result is not worth a placeholder of its own. */
const MIN_RESULT_CHARS = 1000
/** A run that would save less waits for its neighbours. */
const MIN_RUN_SAVING = 100
/** Something stays while the folds that point at it would bring back more than this share of it. */
const MAX_REOPENED = 0.9

export interface Offer extends Span {
  /** The characters that each later request is spared. */
  readonly saving: number
  /** The index of its newest reply. */
  readonly step: number
}

/** Whether a call that takes `chars` of the view should stay, although it may go. */
export type Spare = (call: LoggedCall, chars: number) => boolean

export class Backlog {
  readonly #history: History
  readonly #minUnitChars: number
  readonly #spans: readonly Span[]
  readonly #protected: ReadonlySet<LoggedCall>
  readonly #detail

  constructor(history: History, protection: Protection, { retainUnits, minUnitChars }: Config) {
    const spans = spansOf(history.view.nodes)
    const units = spans.filter(isUnit)
    // Whatever `retainUnits` says, the model must get to see a result once.
    const retained = new Set<Span>(
      units.filter(({ reply }, index) => index >= units.length - retainUnits || reply === history.lastReply),
    )
    const bound = boundThrough(history)
    this.#history = history
    this.#minUnitChars = minUnitChars
    this.#detail = detailOf(history)
    this.#protected = protection.among(units.flatMap(({ reply }) => reply.calls))
    this.#spans = spans.filter((span) => !retained.has(span) && this.#stepOf(span) > bound)
  }

  /** Every unit that may go whole, whatever that saves, and the placeholders that can merge with them or shrink. */
  units(spare: Spare): Span[] {
    const spans = this.#spans.filter(
      (span) => !isUnit(span) || (span.chars >= this.#minUnitChars && this.#staying(span, spare).size === 0),
    )
    return runsOf(spans).flatMap((run) =>
      run.some(isUnit) ? run : this.#worthwhile(run.map((span) => this.#offer(span))),
    )
  }

  /**
   * All that is worth releasing, oldest first: units, the large results of a unit that must otherwise stay, and
   * placeholders. It goes from the newest back, since a fold that stays keeps what it points at.
   */
  offers(spare: Spare): Offer[] {
    const going = new Set<ViewNode>()
    const offers: Offer[] = []
    const take = (span: Span): boolean => {
      const reopened = this.#reopenedChars(span, going)
      if (reopened > MAX_REOPENED * span.chars) return false
      for (const node of span.nodes) going.add(node)
      offers.push(this.#offer(span, reopened))
      return true
    }
    for (const span of this.#spans.toReversed()) {
      if (isUnit(span) && span.chars < this.#minUnitChars) continue
      const staying = this.#staying(span, spare)
      if (staying.size === 0 && take(span)) continue
      for (const result of this.largeResults(span).reverse())
        if (!result.nodes.some((node) => staying.has(node))) take(result)
    }
    return runsOf(offers.reverse()).flatMap((run) => this.#worthwhile(run))
  }

  /** The results of a unit that are worth releasing by themselves. */
  largeResults(span: Span): Span[] {
    const min = Math.max(MIN_RESULT_CHARS, this.#minUnitChars)
    return resultsOf(span).filter(({ chars, nodes }) => chars >= min && !nodes.some(isStub))
  }

  /** The results in a span whose calls must stay. */
  #staying({ nodes }: Span, spare: Spare): Set<ViewNode> {
    const shareOfReply = (nodes[0]?.chars ?? 0) / (nodes.length - 1)
    const stays = ({ call, chars }: ViewNode) =>
      call && (this.#protected.has(call) || spare(call, chars + shareOfReply))
    return new Set(nodes.filter((node) => !isStub(node) && stays(node)))
  }

  #reopenedChars({ nodes }: Span, going: ReadonlySet<ViewNode>): number {
    const folds = foldsOf(this.#history)
    return nodes
      .flatMap((node) => folds.dependentsOf(node))
      .reduce((sum, { node, chars }) => (going.has(node) || nodes.includes(node) ? sum : sum + chars), 0)
  }

  #offer(span: Span, reopened = 0): Offer {
    const call = span.kind === 'result' ? span.nodes[0]?.call : undefined
    const left = call ? stub(call, span.chars).length : listedChars(this.#repliesOf(span), this.#detail)
    return { ...span, saving: span.chars - left - reopened, step: this.#stepOf(span) }
  }

  /** Charges a run for its placeholder's first and last lines, and drops it if too little is left. */
  #worthwhile(run: readonly Offer[]): Offer[] {
    const [first, ...rest] = run
    if (!first || first.kind === 'result') return [...run]
    const [oldest] = this.#repliesOf(first)
    const summarises = oldest !== undefined && !this.#detail.isListed(oldest)
    const charged = [{ ...first, saving: first.saving - frameChars(summarises) }, ...rest]
    return charged.reduce((sum, { saving }) => sum + saving, 0) >= MIN_RUN_SAVING ? charged : []
  }

  #repliesOf({ nodes: [first] }: Span) {
    const reply = first?.reply ?? first?.call?.reply
    return reply ? [reply] : releasesOf(this.#history).repliesIn(first)
  }

  #stepOf(span: Span): number {
    return this.#repliesOf(span).at(-1)?.index ?? -1
  }
}
