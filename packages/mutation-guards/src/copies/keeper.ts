import {
  type Agent,
  asText,
  commandsOf,
  innerCommands,
  joinPath,
  type LiveCall,
  patchedFiles,
  type Result,
  shellScript,
} from '@dsh-lean-loop/core'
import { decode } from '../decode.ts'
import type { Finding } from '../judge/judge.ts'
import { startFolderOf } from '../shell-folder.ts'
import { isCredentialFile } from './credentials.ts'
import { type Damage, damageTo } from './damage.ts'
import { changeOf, type Held, type HeldFile, hold, stampOf, statOf } from './hold.ts'
import { type Mention, mentionsIn } from './named-files.ts'
import { type Store, sha256 } from './store.ts'

/** A file that lost content, which the model is to be told of. `overwritten` is a loss that was known beforehand. */
export interface Casualty {
  readonly id: string
  readonly path: string
  readonly damage: Exclude<Damage, 'changed'> | 'overwritten'
  /** Where the copy is, if there is one. */
  readonly copy?: string
  readonly isCredential: boolean
}

/** Checks what one agent's calls have done to the files that they name, and keeps a copy of each that lost content. */
export class Keeper {
  readonly #agent: Agent
  readonly #store: Store
  readonly #running = new WeakMap<LiveCall, Held & { findings: readonly Finding[] }>()
  /** The stamp of each file that holds only the output of one of this agent's commands. */
  readonly #outputs = new Map<string, string>()

  constructor(agent: Agent, store: Store) {
    this.#agent = agent
    this.#store = store
  }

  beforeCall(call: LiveCall, findings: readonly Finding[]): void {
    const { history } = this.#agent
    const doomed = findings.flatMap(({ file, loss }) => (loss ? mention(file.id, 'word') : []))
    const deleted = patchedFiles(call).flatMap(({ action, path }) =>
      action === 'Delete' ? mention(path, 'removed') : [],
    )
    const script = call.meaning.effect === 'unknown' ? shellScript(call) : undefined
    const mentions = [...doomed, ...deleted, ...(script ? mentionsIn(innerCommands(commandsOf(call)), script) : [])]
    if (mentions.length === 0) return
    const start = script ? joinPath(startFolderOf(call, this.#agent) ?? '', asText(call.args.workdir) ?? '') : ''
    this.#running.set(call, { ...hold(mentions, (path) => history.fileId(joinPath(start, path))), findings })
  }

  afterCall(call: LiveCall, result: Result): { casualties: Casualty[]; created: readonly string[] } {
    const held = this.#running.get(call)
    this.#running.delete(call)
    if (!held || result.status === 'refused') return { casualties: [], created: [] }
    for (const id of held.absent) {
      const stats = statOf(id)
      if (stats) this.#outputs.set(id, stampOf(stats))
    }
    // A command that names a copy is putting it back.
    const restores = held.files.some(({ path }) => this.#store.holds(path))
    const casualties = held.files.flatMap((file) => this.#check(file, held.findings, restores) ?? [])
    this.#store.prune()
    return { casualties, created: held.absent }
  }

  #check(file: HeldFile, findings: readonly Finding[], restores: boolean): Casualty | undefined {
    const { id, path, roles, mode, bytes } = file
    const now = changeOf(file)
    if (!now || this.#store.holds(path)) return undefined
    if (roles.has('shredded')) return void this.#store.forget(path)
    const regenerated = this.#outputs.get(id) === file.stamp && roles.has('output') && roles.size === 1
    if (regenerated && now.stamp) this.#outputs.set(id, now.stamp)

    const text = decode(bytes)
    const damage = fateOf(
      file,
      text,
      now.bytes,
      findings.find((finding) => finding.file.id === id),
    )
    if (!damage) return undefined
    const quiet =
      damage === 'changed' || (damage !== 'overwritten' && (regenerated || restores || roles.has('removed')))
    const isCredential = isCredentialFile(id) || isCredentialFile(path, text)
    const about = { path, mode, after: now.bytes ? sha256(now.bytes) : null, announced: !quiet }
    const copy = isCredential ? undefined : this.#store.keep(this.#agent.history.sessionId, bytes, about)
    return quiet ? undefined : { id, path, damage, copy: copy?.file, isCredential }
  }
}

function fateOf(file: HeldFile, before: string | undefined, now: Buffer | undefined, finding: Finding | undefined) {
  if (!now) return 'changed'
  if (now.equals(file.bytes)) return undefined
  if (finding?.loss) return 'overwritten'
  const after = decode(now)
  const replaced = file.roles.has('replaced') || finding?.change.doubtful === true
  if (before === undefined || after === undefined) {
    if (now.length === 0) return 'emptied'
    return replaced || file.roles.has('output') || before !== undefined ? 'changed' : undefined
  }
  // The text was judged beforehand, and dropped only what the model had in view.
  const foreseen = finding && !finding.change.doubtful && finding.change.text.trim() && after.trim()
  return foreseen && isSameText(finding.change.text, after) ? undefined : damageTo(before, after, replaced)
}

const isSameText = (a: string, b: string): boolean => a.replace(/\s+/g, '') === b.replace(/\s+/g, '')

const mention = (path: string, role: Mention['role']): Mention => ({ path, role, directory: '' })
