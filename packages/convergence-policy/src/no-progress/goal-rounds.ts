import { digest, type Entry, isGoalRound } from '@dsh-lean-loop/core'

/** Counts the automatic goal rounds in which the model made no call and said what it had said before. */
export class GoalRounds {
  readonly #counts = new Map<string, number>()
  #onlyTalks = false

  /** How often the model has now said these words, if `entry` is the reply of such a round. Otherwise 0. */
  count(entry: Entry): number {
    if (entry.type === 'turn') this.#onlyTalks = false
    if (entry.type === 'notice') this.#onlyTalks ||= isGoalRound(entry.notice)
    if (entry.type !== 'reply') return 0
    this.#onlyTalks &&= entry.reply.calls.length === 0
    if (!this.#onlyTalks) return 0
    const words = digest(entry.reply.text.trim())
    const count = (this.#counts.get(words) ?? 0) + 1
    this.#counts.set(words, count)
    return count
  }

  forget(): void {
    this.#counts.clear()
  }
}
