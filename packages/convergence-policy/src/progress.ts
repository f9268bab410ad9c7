/**
 * The no-progress rule: a call is refused when it has given the same outcome `noProgressLimit` times, those results are
 * still in view, and nothing has changed since.
 *
 * What happens between two runs of a call has one of three weights:
 * - A *change* makes every call new: an action with an outcome never seen before, a known look with a new one, a wait.
 * - A *redo* is an edit or a silent action that was seen before. It makes every call new but other redos, so that a
 *   cycle of them cannot excuse itself for ever.
 * - A *touch* may matter, as a build that is run again does. The calls after it get more patience.
 */
import {
  type Call,
  type Entry,
  type FileOnDisk,
  fingerprint,
  type LoggedCall,
  type Result,
  readsFile,
} from '@dsh-lean-loop/core'
import type { RuntimePolicy } from './config.ts'
import { actsUnseen, hasRun, isVoid, waitsLonger } from './evidence.ts'
import { IgnoredRefusals } from './ignored-refusals.ts'
import { Laps } from './laps.ts'
import { outcomeOf } from './outcome.ts'
import { Recent } from './recent.ts'

export type Stall =
  | { readonly kind: 'repeat'; readonly count: number; readonly status: Result['status'] }
  | { readonly kind: 'print' | 'lap'; readonly count: number }

type Weight = 'change' | 'redo' | 'touch'

/** The newest runs of one operation, which all had one outcome and nothing between them that made it new. */
interface Streak {
  readonly outcome: string
  readonly calls: readonly LoggedCall[]
  readonly result: Result
  readonly at: number
  /** The least that makes it new. Nothing does for a void call. */
  readonly endedBy?: Weight
}

/** How many times the limit a call gets when its repeat may be doing something unseen. */
const PATIENCE = 3
const OPERATIONS_KEPT = 256
const OUTCOMES_KEPT = 1024

export class Progress {
  readonly ignored: IgnoredRefusals

  readonly #limit: number
  readonly #streaks = new Recent<string, Streak>(OPERATIONS_KEPT)
  readonly #seen = new Recent<string, true>(OUTCOMES_KEPT)
  readonly #versions = new Recent<string, string | undefined>(OPERATIONS_KEPT)
  readonly #laps = new Laps()
  /** A clock that ticks with each entry, and when something of at least each weight last happened. */
  #now = 0
  readonly #last = { change: 0, redo: 0, touch: 0 }
  #readWantedAt = 0
  #directory?: string
  /** Calls since the last progress that could not tell the model anything. */
  #idle = { print: 0, lap: 0 }

  constructor({ noProgressLimit, maxIgnoredRefusals }: Pick<RuntimePolicy, 'noProgressLimit' | 'maxIgnoredRefusals'>) {
    this.#limit = noProgressLimit
    this.ignored = new IgnoredRefusals(maxIgnoredRefusals)
  }

  /** Why `call` would bring nothing new, if so. */
  judge(call: Call): Stall | undefined {
    if (call.meaning.waits) return undefined
    const { print, lap } = this.#idle
    if (call.meaning.effect === 'print' && print >= this.#limit * PATIENCE) return { kind: 'print', count: print }
    if (lap > this.#limit && this.#laps.covers(call)) return { kind: 'lap', count: lap }

    const streak = this.#standing(fingerprint(call))
    const previous = streak?.calls.at(-1)
    if (!streak || !previous) return undefined
    const { calls, result, at, endedBy } = streak
    if (readsFile(call) && at < this.#readWantedAt) return undefined
    if (result.status === 'timeout' && waitsLonger(call, previous, result)) return undefined
    const count = calls.filter(({ answer }) => answer?.node.inView).length
    const patient = endedBy && (at < this.#last.touch || actsUnseen(previous, result))
    return count >= this.#limit * (patient ? PATIENCE : 1)
      ? { kind: 'repeat', count, status: result.status }
      : undefined
  }

  /** Whether this run of `call`, or the next, can be refused. Only then are its files worth a look on disk. */
  isSuspect(call: Call): boolean {
    return this.#limit === 1 || this.#standing(fingerprint(call)) !== undefined || this.#laps.covers(call)
  }

  /** Tells the rule how a file stands now, since the user or a background job can change it unseen. */
  seeFile({ id: key, version }: Pick<FileOnDisk, 'id' | 'version'>): void {
    this.#now++
    if (this.#versions.has(key) && this.#versions.get(key) !== version) this.#note('change')
    this.#versions.set(key, version)
  }

  observe(entry: Entry): void {
    this.#now++
    if (entry.type === 'human') this.#restart()
    else if (entry.type === 'news' && !this.ignored.exhausted) this.#note('change')
    else if (entry.type === 'turn' || entry.type === 'reply') this.ignored.startStep()
    else if (entry.type === 'result') this.#observeResult(entry.call, entry.result)
  }

  #observeResult(call: LoggedCall, result: Result): void {
    const code = result.refusal?.code
    // The user's answer to an approval, and a requirement that lapses by itself, can differ next time.
    if (result.status === 'refused' && (!code || code === 'TOOL_REQUIRED')) return
    const meanings = [call, ...call.nested].map(({ meaning }) => meaning)
    if (code === 'NO_PROGRESS') {
      this.ignored.count()
    } else if (result.status === 'ok' && meanings.some(({ effect }) => effect === 'ask')) {
      this.#restart()
    } else if (hasRun(call, result) && meanings.some(({ waits }) => waits)) {
      this.#note('change')
      this.#advance()
    } else {
      this.#record(call, result)
    }
  }

  #record(call: LoggedCall, result: Result): void {
    const { effect, directory = this.#directory } = call.meaning
    const operation = fingerprint(call)
    const { outcome, gist } = outcomeOf(call, result)
    const fresh = !this.#seen.has(operation + gist)
    const streak = this.#standing(operation)
    const earlier = streak?.outcome === outcome ? streak.calls.slice(1 - this.#limit * PATIENCE) : []

    if (effect === 'print') this.#idle.print++
    else if (this.#laps.covers(call)) this.#idle.lap++
    else if (fresh && effect !== 'note') this.#advance()

    const weight = this.#weigh(call, result, fresh, this.#streaks.get(operation))
    // Whatever an action does to files is accounted for here.
    if (weight && effect !== 'look') this.#versions.clear()
    if (weight) this.#note(weight)
    else if (directory !== this.#directory) this.#note('touch')
    this.#directory = directory

    if (result.needsRead || (result.refusal?.code === 'CONTENT_LOSS' && result.refusal.retryable)) {
      this.#readWantedAt = this.#now
      this.#laps.clear()
    }
    this.#laps.record(call, result)
    this.#seen.set(operation + gist, true)
    const endedBy = isVoid(call, result) ? undefined : canRedo(call, result) ? 'change' : 'redo'
    this.#streaks.set(operation, { outcome, calls: [...earlier, call], result, at: this.#now, endedBy })
  }

  /** What a call that has just run means for the others. */
  #weigh(call: LoggedCall, result: Result, fresh: boolean, streak: Streak | undefined): Weight | undefined {
    const { effect } = call.meaning
    const unchangedSinceLastRun = streak !== undefined && streak.at >= this.#last.change
    if (effect === 'look') {
      const wanted = readsFile(call) && result.status === 'ok' && this.#readWantedAt > this.#last.change
      if (fresh && (wanted || unchangedSinceLastRun)) return 'change'
      return wanted ? 'touch' : undefined
    }
    if (!hasRun(call, result) || (effect !== 'edit' && effect !== 'unknown')) return undefined
    if (fresh) return 'change'
    if (canRedo(call, result)) return 'redo'
    return unchangedSinceLastRun ? undefined : 'touch'
  }

  #standing(operation: string): Streak | undefined {
    const streak = this.#streaks.get(operation)
    return streak?.endedBy && streak.at < this.#last[streak.endedBy] ? undefined : streak
  }

  #note(weight: Weight): void {
    this.#last.touch = this.#now
    if (weight !== 'touch') this.#last.redo = this.#now
    if (weight === 'change') this.#last.change = this.#now
    this.#laps.clear()
  }

  #advance(): void {
    this.#idle = { print: 0, lap: 0 }
    this.ignored.forgive()
  }

  #restart(): void {
    this.#streaks.clear()
    this.#seen.clear()
    this.#note('change')
    this.#advance()
  }
}

const canRedo = (call: Call, result: Result): boolean =>
  (call.meaning.effect === 'edit' && result.status === 'ok') || actsUnseen(call, result)
