import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { SessionHistory } from '@dsh-lean-loop/core'
import type { Recording, Step } from '../recording.ts'

/**
 * Every recording is played on one DSH release. This makes the history that the plugins read tell them of the release
 * that it was made on, so that they decide as they would have there.
 */
export class RecordedHost {
  readonly #history: SessionHistory
  #step?: Step

  constructor(history: SessionHistory, { folder }: Recording) {
    this.#history = history
    history.callContext = { ...history.callContext, folder }
    for (const fact of ['mergesUserTurns', 'summaryThreshold'] as const) {
      Object.defineProperty(history, fact, { get: () => this.#step?.host[fact] })
    }
  }

  enter(step: Step): void {
    this.#step = step
  }

  /** The host defers a change of the head after the plugins' turn in that step, and until anything is replaced. */
  observe(event: SessionEvent): void {
    if (event.type === 'assistant/message' && this.#step?.host.defersHeadChange) this.#history.headPending = true
    else if ('surfaceOp' in event && typeof event.surfaceOp === 'object') this.#history.headPending = false
  }
}
