import { type Effect, remember } from '@dsh-lean-loop/core'
import type { Call } from '../recording.ts'

interface FileRecord {
  version: number
  /** How many calls had acted when its version last changed. */
  acts: number
  /** What each call on it has given since. */
  readonly results: Map<string, string>
}

/**
 * Answers the one question that the no-progress rule has for the disk: is this file as it was?
 *
 * The rule asks just before a call runs, and the recording knows what that call gave. The file is the same if the very
 * same call gave the same before. For another call it is the same only if nothing that can write has run since.
 */
export class RecordedFiles {
  readonly #files = new Map<string, FileRecord>()
  #call?: Call
  #acts = 0

  /** Takes the call that is about to be judged. */
  expect(call: Call | undefined): void {
    this.#call = call
  }

  /** Takes the effect of that call, once it has run. */
  ran(effect: Effect | undefined): void {
    if (effect === 'unknown' || (effect === 'edit' && !this.#call?.isError)) this.#acts++
  }

  /** The version of the file that the coming call is about, or undefined if it is missing. */
  versionOf(id: string): string | undefined {
    if (!this.#call || this.#call.errorCode === 'FS_NOT_FOUND') return undefined
    const { name, arguments: raw, result } = this.#call
    const file = remember(this.#files, id, () => ({ version: 0, acts: this.#acts, results: new Map() }))
    const before = file.results.get(name + raw)
    if (before === undefined ? file.acts !== this.#acts : before !== result) {
      file.version++
      file.acts = this.#acts
      file.results.clear()
    }
    file.results.set(name + raw, result)
    return String(file.version)
  }
}
