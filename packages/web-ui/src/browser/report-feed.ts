import type { Intervention, Report } from '@dsh-lean-loop/core'
import { REPORT_ROUTE, type ReportVersion } from '../protocol.ts'

const PAUSE_MS = 1000
const PAUSE_AFTER_ERROR_MS = 5000
const CHARS_PER_MS = 100

export interface ReportState {
  readonly report?: Report
  readonly byCall?: ReadonlyMap<string | undefined, readonly Intervention[]>
  /** Why the last request failed. */
  readonly problem?: string
}

/**
 * Keeps one session's report current while something shows it. The page asks and the server never pushes, so a step
 * does no work for the UI. An unchanged report costs the server one comparison, and a longer one is asked for less
 * often, so its share of the server's time does not grow with the log.
 */
export class ReportFeed {
  state: ReportState = {}

  readonly #session: string
  readonly #listeners = new Set<() => void>()
  #seen = ''
  #timer?: ReturnType<typeof setTimeout>
  #request?: AbortController

  constructor(session: string) {
    this.#session = session
  }

  get #isWatched(): boolean {
    return this.#listeners.size > 0
  }

  subscribe(listener: () => void): () => void {
    if (!this.#isWatched) void this.refresh()
    this.#listeners.add(listener)
    return () => {
      this.#listeners.delete(listener)
      if (!this.#isWatched) this.#stop()
    }
  }

  async refresh(): Promise<void> {
    this.#stop()
    this.#request = new AbortController()
    const { signal } = this.#request
    let pause = PAUSE_MS
    try {
      if (!document.hidden) pause = Math.max(pause, (await this.#load(signal)) / CHARS_PER_MS)
    } catch (error) {
      if (signal.aborted) return
      // Asking for everything next time clears the problem, even if the log has not changed.
      this.#seen = ''
      this.#publish({ ...this.state, problem: error instanceof Error ? error.message : String(error) })
      pause = PAUSE_AFTER_ERROR_MS
    }
    if (!signal.aborted && this.#isWatched) this.#timer = setTimeout(() => this.refresh(), pause)
  }

  /** Returns the length of the answer. */
  async #load(signal: AbortSignal): Promise<number> {
    const query = new URLSearchParams({ session: this.#session, seen: this.#seen })
    const response = await fetch(`${REPORT_ROUTE}?${query}`, { signal })
    const body = await response.text()
    if (!response.ok) throw new Error(body)
    if (body) {
      const { version, report }: ReportVersion = JSON.parse(body)
      this.#seen = version
      this.#publish({ report, byCall: Map.groupBy(report.interventions, ({ call }) => call?.id) })
    }
    return body.length
  }

  #publish(state: ReportState): void {
    this.state = state
    for (const listener of this.#listeners) listener()
  }

  #stop(): void {
    clearTimeout(this.#timer)
    this.#request?.abort()
  }
}
