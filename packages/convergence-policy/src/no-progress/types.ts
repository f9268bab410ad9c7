/**
 * The no-progress rule works on plain records of calls. Before a call, `certain.ts` says whether to refuse it. After it,
 * `compare.ts` turns the attempt into a run, `stalls.ts` says how to respond, and `strikes.ts` counts toward the stop.
 */
import type { Call, Effect, Excerpt, FileOnDisk, Result, Visibility } from '@dsh-lean-loop/core'
import type { Outcome } from './outcome.ts'

export type FileState = Pick<FileOnDisk, 'id' | 'version'>

/** A call that is about to run. */
export interface Prospect {
  readonly call: Call
  /** The one file that it reads or edits. */
  readonly file?: FileState
  hasBackgroundWork(): boolean
}

/** A call that has ended. */
export interface Attempt {
  readonly call: Call
  /** The calls that its program made. */
  readonly nested: readonly Call[]
  readonly result: Result
  readonly step: number
  readonly millis: number
  /** The one file that it read or edited, as that was just before. */
  readonly file?: FileState
  /** For a poll of background work: whether that is still running, or has ended during the call. */
  readonly work?: 'running' | 'ended'
  /** How much of the result the model sees, whenever that is asked. */
  visibility(): Visibility
}

/** An attempt, and how it compares with those before it. */
export interface Run extends Omit<Attempt, 'call' | 'nested' | 'result'> {
  readonly tool: string
  /** The call's fingerprint. */
  readonly operation: string
  /** Its exact arguments, if they were turned down for one that the fingerprint leaves out. */
  readonly wording?: string
  readonly effect: Effect
  readonly outcome: Outcome
  readonly timeLimit?: number
  readonly page?: Page
  /** How often the operation has had this outcome, this run included. */
  readonly count: number
  /** Whether the texts of those runs were not all alike. */
  readonly varies: boolean
  /** How many different calls in a row, this one included, have had this one failure or finding. */
  readonly sameAnswers: number
  /** Whether it showed only lines that were in view. */
  readonly lap: boolean
  readonly appended: boolean
  /** Whether it let time pass on purpose, or came straight after a call that did. */
  readonly wait?: 'own' | 'before'
  /** `progress` told the model something new. A `change` also makes the next run of every call new. */
  readonly advance?: 'progress' | 'change'
}

/** The lines of a file that a call has shown. */
export interface Page extends Omit<Excerpt, 'path'> {
  readonly byShell: boolean
  /** The length of the file, if the result gave it. */
  readonly total?: number
}

/** The runs since a person last wrote, oldest first. */
export interface Past {
  readonly all: readonly Run[]
  readonly sinceChange: readonly Run[]
}
