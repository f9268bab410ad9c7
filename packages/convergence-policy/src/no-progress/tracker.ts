import { digest, type Entry } from '@dsh-lean-loop/core'
import { type Certainty, certaintyOf, type Prospect } from './certain.ts'
import { type Attempt, compare, type Run } from './runs.ts'
import { type Response, respond, type Stall, stallOf } from './stalls.ts'
import { Strikes } from './strikes.ts'

/** A longer cycle goes unnoticed. In return the cost of a step does not grow with the session. */
const RUNS_KEPT = 256

export interface Limits {
  readonly noProgressLimit: number
  readonly maxIgnoredRefusals: number
}

/** What the model is told about a call that ran. */
export interface Finding extends Stall, Pick<Response, 'row'> {
  readonly run: Run
}

/** The no-progress rule's memory of one session. */
export class Tracker {
  readonly #limit: number
  readonly #strikes: Strikes
  readonly #past = { all: [] as Run[], sinceChange: [] as Run[] }
  /** The replies of the newest turns that made no call. */
  #words: string[] = []
  #turnHasCalls = false
  #saidSameWords = false

  constructor({ noProgressLimit, maxIgnoredRefusals }: Limits) {
    this.#limit = noProgressLimit
    this.#strikes = new Strikes(maxIgnoredRefusals)
  }

  /** Why a call is to be refused, if it is. */
  refuse(prospect: Prospect): Certainty | undefined {
    const certainty = certaintyOf(this.#past, prospect, this.#limit)
    if (certainty) this.#strikes.stall()
    return certainty
  }

  record(attempt: Attempt): Finding | undefined {
    if (
      attempt.result.status === 'ok' &&
      [attempt.call, ...attempt.nested].some(({ meaning }) => meaning.effect === 'ask')
    ) {
      this.#startAfresh()
      return undefined
    }
    const run = compare(this.#past, attempt)
    if (run.advance === 'change') this.#past.sinceChange = []
    keep(this.#past.all, run)
    keep(this.#past.sinceChange, run)
    if (run.advance) this.#words = []
    if (run.advance || run.waits) this.#strikes.forgive()

    const stall = isOthersToJudge(attempt) ? undefined : stallOf(this.#past, run, this.#limit)
    if (!stall) return undefined
    const { row, notice, countsTowardStop } = respond(this.#past, run, stall)
    if (countsTowardStop) this.#strikes.stall()
    return notice ? { ...stall, row, run } : undefined
  }

  /** What the step that has just ended calls for. Unless the rule is `enforced`, no stall counts toward a stop. */
  endStep({ enforced }: { enforced: boolean }): 'same words' | 'last request' | 'stop' | undefined {
    if (!enforced) this.#strikes.reset()
    const due = this.#strikes.endStep() ?? (this.#saidSameWords ? 'same words' : undefined)
    this.#saidSameWords = false
    return due
  }

  observe(entry: Entry): void {
    if (entry.type === 'human') this.#startAfresh()
    else if (entry.type === 'news') this.#forgetUpToNow()
    else if (entry.type === 'turn') this.#turnHasCalls = false
    else if (entry.type === 'reply') {
      this.#turnHasCalls ||= entry.reply.calls.length > 0
      if (!this.#turnHasCalls && entry.reply.text.trim()) this.#hear(digest(entry.reply.text.trim()))
    }
  }

  /** Without a person or news between them, turns follow each other only under a goal. */
  #hear(words: string): void {
    this.#saidSameWords = this.#words.filter((earlier) => earlier === words).length >= this.#limit
    if (this.#saidSameWords) this.#strikes.stall()
    keep(this.#words, words)
  }

  #forgetUpToNow(): void {
    this.#past.sinceChange = []
    this.#words = []
    this.#saidSameWords = false
    this.#strikes.reset()
  }

  #startAfresh(): void {
    this.#past.all = []
    this.#forgetUpToNow()
  }
}

/** A person may answer the next request for approval differently, a requirement lapses, and a broken reply is not a call. */
const isOthersToJudge = ({ result: { status, refusal, unreadable } }: Attempt): boolean =>
  unreadable !== undefined || (status === 'refused' && (!refusal || refusal.code === 'TOOL_REQUIRED'))

function keep<Item>(list: Item[], item: Item): void {
  if (list.push(item) > RUNS_KEPT) list.shift()
}
