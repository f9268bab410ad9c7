/**
 * The no-progress rule: a call is refused when it has given the same outcome `noProgressLimit` times, those results are
 * still in view, and nothing has changed since.
 *
 * Something has *changed* when a call that can act gives an outcome never seen before, when a known call gives a new
 * one, or when time has passed. An action that was itself seen before only *touches* the world: it may matter, so the
 * calls after it get more patience, but a cycle of such actions cannot excuse itself for ever.
 */
import { type Call, type Entry, fingerprint, type LoggedCall, type Result, readsFile } from '@dsh-lean-loop/core'
import type { RuntimePolicy } from './config.ts'
import { actsUnseen, hasRun, isVoid, waitsLonger } from './evidence.ts'
import { Laps } from './laps.ts'
import { outcomeOf } from './outcome.ts'
import { Recent } from './recent.ts'

export type Stall =
  | { readonly kind: 'repeat'; readonly count: number; readonly status: Result['status'] }
  | { readonly kind: 'print' | 'lap'; readonly count: number }

type Limits = Pick<RuntimePolicy, 'noProgressLimit' | 'maxIgnoredRefusals'>

/** The newest runs of one operation, which all had one outcome and no change between them. */
interface Streak {
  readonly outcome: string
  readonly calls: readonly LoggedCall[]
  readonly result: Result
  readonly at: number
  /** Whether no change can alter the outcome. */
  readonly void: boolean
}

/** How many times the limit a call gets when its repeat may be doing something unseen. */
const PATIENCE = 3
const OPERATIONS_KEPT = 256
const OUTCOMES_KEPT = 2048

export class Progress {
  readonly #limits: Limits
  readonly #streaks = new Recent<string, Streak>(OPERATIONS_KEPT)
  readonly #seen = new Recent<string, true>(OUTCOMES_KEPT)
  readonly #versions = new Recent<string, string | undefined>(OPERATIONS_KEPT)
  readonly #laps = new Laps()
  /** A clock that ticks with each entry, and the times on it of the newest events of three kinds. */
  #now = 0
  #changedAt = 0
  #touchedAt = 0
  #readWantedAt = 0
  #directory?: string
  /** Calls since the last progress that could not tell the model anything. */
  #idle = { print: 0, lap: 0 }
  #ignored = 0
  #step: 'quiet' | 'refused' | 'progressed' = 'quiet'

  constructor(limits: Limits) {
    this.#limits = limits
  }

  /** The steps since the last progress in which a call was refused, if the newest step is one of them. */
  get ignoredRefusals(): number {
    return this.#step === 'refused' ? this.#ignored : 0
  }

  /** Why `call` would bring nothing new, if so. */
  judge(call: Call): Stall | undefined {
    if (call.meaning.waits) return undefined
    const limit = this.#limits.noProgressLimit
    const { print, lap } = this.#idle
    if (call.meaning.effect === 'print' && print >= limit * PATIENCE) return { kind: 'print', count: print }
    if (lap > limit && this.#laps.covers(call)) return { kind: 'lap', count: lap }

    const streak = this.#streaks.get(fingerprint(call))
    const last = streak?.calls.at(-1)
    if (!streak || !last || !this.#stands(streak)) return undefined
    if (readsFile(call) && streak.at < this.#readWantedAt) return undefined
    if (streak.result.status === 'timeout' && waitsLonger(call, last, streak.result)) return undefined
    const count = streak.calls.filter(({ answer }) => answer?.node.inView).length
    const patient = !streak.void && (streak.at < this.#touchedAt || actsUnseen(last, streak.result))
    return count >= limit * (patient ? PATIENCE : 1)
      ? { kind: 'repeat', count, status: streak.result.status }
      : undefined
  }

  /** Tells the rule how a file stands now, since the user or a background job can change it unseen. */
  seeFile(key: string, version: string | undefined): void {
    const changed = this.#versions.has(key) && this.#versions.get(key) !== version
    this.#versions.set(key, version)
    this.#now++
    if (changed) this.#change()
  }

  observe(entry: Entry): void {
    this.#now++
    const { maxIgnoredRefusals } = this.#limits
    const stopped = maxIgnoredRefusals > 0 && this.#ignored >= maxIgnoredRefusals
    if (entry.type === 'human') this.#restart()
    else if (entry.type === 'news' && !stopped) this.#change()
    else if (entry.type === 'turn' || entry.type === 'reply') this.#step = 'quiet'
    else if (entry.type === 'result') this.#observeResult(entry.call, entry.result)
  }

  #observeResult(call: LoggedCall, result: Result): void {
    const code = result.refusal?.code
    const made = [call, ...call.nested].map(({ meaning }) => meaning)
    if (code === 'NO_PROGRESS') this.#countRefusal()
    // The user's answer to an approval, and a requirement that lapses by itself, can differ next time.
    else if (result.status === 'refused' && (!code || code === 'TOOL_REQUIRED')) return
    else if (result.status === 'ok' && made.some(({ effect }) => effect === 'ask')) this.#restart()
    else if (hasRun(call, result) && made.some(({ waits }) => waits)) {
      this.#change()
      this.#advance()
    } else this.#observeOutcome(call, result)
  }

  #observeOutcome(call: LoggedCall, result: Result): void {
    const { effect, directory = this.#directory } = call.meaning
    const operation = fingerprint(call)
    const { outcome, gist } = outcomeOf(call, result)
    const streak = this.#streaks.get(operation)
    const fresh = !this.#seen.has(operation + gist)
    const continued = streak?.outcome === outcome && this.#stands(streak)
    const idle = effect === 'print' ? 'print' : this.#laps.covers(call) ? 'lap' : undefined
    const wantedRead = readsFile(call) && result.status === 'ok' && this.#readWantedAt > this.#changedAt
    const acts = hasRun(call, result) && (effect === 'edit' || effect === 'unknown')

    if (fresh && (acts || wantedRead || (effect === 'look' && streak && this.#stands(streak)))) this.#change()
    else if (wantedRead || directory !== this.#directory) this.#touch()
    else if (acts && (!streak || !this.#stands(streak) || effect === 'edit' || actsUnseen(call, result))) this.#touch()

    if (idle) this.#idle[idle]++
    else if (fresh && effect !== 'note') this.#advance()

    if (result.needsRead) {
      this.#readWantedAt = this.#now
      this.#laps.clear()
    }
    this.#directory = directory
    this.#laps.record(call, result)
    this.#seen.set(operation + gist, true)
    const earlier = continued ? streak.calls.slice(1 - this.#limits.noProgressLimit * PATIENCE) : []
    this.#streaks.set(operation, {
      outcome,
      calls: [...earlier, call],
      result,
      at: this.#now,
      void: isVoid(call, result),
    })
  }

  #stands(streak: Streak): boolean {
    return streak.void || streak.at >= this.#changedAt
  }

  #countRefusal(): void {
    if (this.#step !== 'quiet') return
    this.#step = 'refused'
    this.#ignored++
  }

  #touch(): void {
    this.#touchedAt = this.#now
    this.#laps.clear()
  }

  #change(): void {
    this.#changedAt = this.#now
    this.#laps.clear()
  }

  #advance(): void {
    this.#idle = { print: 0, lap: 0 }
    this.#ignored = 0
    this.#step = 'progressed'
  }

  #restart(): void {
    this.#streaks.clear()
    this.#seen.clear()
    this.#change()
    this.#advance()
  }
}
