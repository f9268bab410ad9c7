import { isUtf8 } from 'node:buffer'
import {
  type Agent,
  type Change,
  changesOf,
  EDIT_TOOLS,
  type FileOnDisk,
  isAbsolute,
  joinPath,
  type LiveCall,
  MAX_FILE_BYTES,
  type Result,
} from '@dsh-lean-loop/core'
import type { Policy } from '../config.ts'
import { decode } from '../decode.ts'
import { startFolderOf } from '../shell-folder.ts'
import { findLoss, type Loss } from './content-loss.ts'
import { isRetry, Knowledge } from './knowledge.ts'
import { needlessRewrite } from './rewrite.ts'

/** The sandboxed shell has a `/tmp` of its own, where the `fs` service would find another file. */
const SHELLS_OWN = '/tmp/'

/** What the guards make of one change to a file that exists. */
export interface Finding {
  readonly change: Change
  readonly file: FileOnDisk
  readonly loss?: Loss
  /** Whether the file's encoding keeps the `read` tool from showing it. */
  readonly unreadable?: boolean
  /** Whether the file is no text, and so cannot be compared. */
  readonly binary?: boolean
  /** The share of a needless rewrite that repeats the file. */
  readonly repeated?: number
}

/** Compares each write of one agent's turn with its file. */
export class Judge {
  readonly #agent: Agent
  readonly #policy: Policy
  readonly #knowledge = new Knowledge()
  readonly #created = new Set<string>()
  /** The files that each running call may create. */
  readonly #absent = new WeakMap<LiveCall, string[]>()

  constructor(agent: Agent, policy: Policy) {
    this.#agent = agent
    this.#policy = policy
  }

  async beforeCall(call: LiveCall): Promise<Finding[]> {
    const findings: Finding[] = []
    const absent: string[] = []
    for (const change of this.#changesOf(call)) {
      const file = await this.#agent.file(change.path)
      if (file?.version) findings.push(await this.#compare(change, file, call))
      else if (file) absent.push(file.id)
    }
    this.#absent.set(call, absent)
    return findings
  }

  /** `created` are the files that a command is known to have made. */
  afterCall(call: LiveCall, result: Result, created: readonly string[]): void {
    this.#knowledge.afterCall(call, result, this.#agent.history)
    if (result.status === 'failed' || result.status === 'refused') return
    for (const id of [...created, ...(this.#absent.get(call) ?? [])]) this.#created.add(id)
  }

  /** The changes that are worth reading the file for. */
  #changesOf(call: LiveCall): Change[] {
    const { history } = this.#agent
    return changesOf(call).flatMap((change) => {
      // An edit quotes what it drops, so most are cleared by their own text.
      if (change.replaces !== undefined) return findLoss(change.replaces, change, () => []) ? change : []
      const folder = startFolderOf(call, this.#agent)
      const guessed = folder === undefined && !isAbsolute(change.path)
      const path = joinPath(folder ?? '', change.path)
      const id = history.fileId(path)
      const elsewhere = change.byShell && id.startsWith(SHELLS_OWN) && !id.startsWith(`${history.fileId('.')}/`)
      return { ...change, path, doubtful: change.doubtful || guessed || elsewhere }
    })
  }

  async #compare(change: Change, file: FileOnDisk, call: LiveCall): Promise<Finding> {
    const { history } = this.#agent
    const guarded = this.#policy.contentLoss !== 'off'
    if ((file.size ?? 0) > MAX_FILE_BYTES) {
      const blind = change.replaces === undefined && !change.doubtful && !(change.byShell && !change.text.trim())
      return { change, file, loss: guarded && blind ? { kind: 'huge', dropped: [] } : undefined }
    }
    const bytes = await file.bytes()
    const text = bytes && decode(bytes)
    if (!bytes || text === undefined) return { change, file, binary: bytes !== undefined }

    const loss =
      guarded && findLoss(text, change, (lines) => this.#knowledge.unknown(lines, file.id, change.text, call, history))
    if (loss) return { change, file, loss, unreadable: !isUtf8(bytes) }
    return {
      change,
      file,
      repeated: this.#editWouldDo(change, file, call) ? needlessRewrite(text, change.text) : undefined,
    }
  }

  /** A retry sends nothing again, so an edit would save nothing. */
  #editWouldDo({ text, replaces, doubtful }: Change, file: FileOnDisk, call: LiveCall): boolean {
    const large = replaces === undefined && !doubtful && Buffer.byteLength(text) >= this.#policy.minLargeWriteBytes
    const exempt = this.#created.has(file.id) || isRetry(call, this.#agent.history)
    return large && !exempt && this.#agent.tool(...EDIT_TOOLS) !== undefined
  }
}
