import type { Entry } from '@dsh-lean-loop/core'
import { type Certainty, certaintyOf } from './certain.ts'
import { undoes } from './changes.ts'
import { compare } from './compare.ts'
import { GoalRounds } from './goal-rounds.ts'
import { type Response, respond, type Stall, stallOf } from './stalls.ts'
import { Strikes } from './strikes.ts'
import { RUNS_KEPT } from './thresholds.ts'
import type { Attempt, Prospect, Run } from './types.ts'

/** What the model is told about a call that ran. */
export interface Finding extends Stall, Omit<Response, 'notice'> {
  readonly run: Run
}

/** The no-progress rule's memory of one session. */
export class Tracker {
  readonly #limit: number
  readonly #past = { all: [] as Run[], sinceChange: [] as Run[] }
  readonly #strikes: Strikes
  readonly #rounds = new GoalRounds()
  /** What `sinceChange` was before the last change, in case that is undone. */
  #beforeChange: Run[] = []
  #saidSameWords = false

  constructor(limits: { noProgressLimit: number; maxIgnoredRefusals: number }) {
    this.#limit = limits.noProgressLimit
    this.#strikes = new Strikes(limits.maxIgnoredRefusals)
  }

  /** Why a call is to be refused, if it is. */
  refuse(prospect: Prospect): Certainty | undefined {
    const certainty = certaintyOf(this.#past, prospect, this.#limit)
    if (certainty) this.#strikes.stall()
    return certainty
  }

  record(attempt: Attempt): Finding | undefined {
    if (isAnswerFromUser(attempt)) return void this.#startAfresh()
    const run = compare(this.#past, attempt)
    this.#remember(run, attempt)
    if (run.advance) this.#rounds.forget()
    if (run.advance || run.wait) this.#strikes.forgive()

    const stall = isForOthersToJudge(attempt) ? undefined : stallOf(this.#past, run, this.#limit)
    if (!stall) return undefined
    const { row, notice, towardStop } = respond(this.#past, run, stall)
    if (towardStop) this.#strikes.stall()
    return notice ? { ...stall, row, towardStop, run } : undefined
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
    else if (entry.type === 'news') this.#noteChange()
    else if (this.#rounds.count(entry) > this.#limit) {
      this.#saidSameWords = true
      this.#strikes.stall()
    }
  }

  #remember(run: Run, attempt: Attempt): void {
    const past = this.#past
    if (run.advance === 'change') this.#beforeChange = past.sinceChange.splice(0)
    // Repeated appends go on being counted, but any other call is new after one.
    else if (run.appended) past.sinceChange = past.sinceChange.filter(({ appended }) => appended)
    else if (undoes(past.sinceChange.slice(0, 1), attempt)) past.sinceChange.unshift(...this.#beforeChange.splice(0))
    for (const runs of [past.all, past.sinceChange]) runs.splice(0, runs.push(run) - RUNS_KEPT)
  }

  #noteChange(): void {
    this.#beforeChange = []
    this.#past.sinceChange = []
    this.#saidSameWords = false
    this.#rounds.forget()
    this.#strikes.reset()
  }

  #startAfresh(): void {
    this.#past.all = []
    this.#noteChange()
  }
}

const isAnswerFromUser = ({ call, nested, result }: Attempt): boolean =>
  result.status === 'ok' && [call, ...nested].some(({ meaning }) => meaning.effect === 'ask')

/** A person may approve next time, a requirement lapses by itself, and the reply guard ends broken replies. */
const isForOthersToJudge = ({ result: { status, refusal, unreadable } }: Attempt): boolean =>
  unreadable !== undefined || (status === 'refused' && (!refusal || refusal.code === 'TOOL_REQUIRED'))
