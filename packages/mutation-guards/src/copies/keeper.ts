import {
  type Agent,
  asText,
  type Change,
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
import { lettersOf } from '../judge/passages.ts'
import { startFolderOf } from '../shell-folder.ts'
import { isCredentialFile } from './credentials.ts'
import { type Damage, damageTo } from './damage.ts'
import { changeOf, type Held, type HeldFile, hold, stampOf, statOf } from './hold.ts'
import { type Mention, mentionsIn } from './named-files.ts'
import { isInWorkspace } from './paths.ts'
import { type Store, sha256 } from './store.ts'

const MAX_WORKED_ON = 32

/** A file that lost content, which the model is to be told of. `overwritten` is a loss that was known beforehand. */
export interface Casualty {
  readonly path: string
  readonly damage: Exclude<Damage, 'changed'> | 'overwritten'
  /** Where the copy is, if there is one. */
  readonly copy?: string
  /** Whether the agent's shell can read the copy. */
  readonly reachable: boolean
  readonly isCredential: boolean
}

/** Checks what one agent's calls have done to the files that they name, and keeps a copy of each that lost content. */
export class Keeper {
  readonly #agent: Agent
  readonly #store: Store
  readonly #running = new WeakMap<LiveCall, Held & { findings: readonly Finding[] }>()
  /** The stamp of each file that holds only the output of one of this agent's commands. */
  readonly #outputs = new Map<string, string>()
  /** The files that the agent's file tools have changed, newest first. */
  #workedOn: readonly string[] = []

  constructor(agent: Agent, store: Store) {
    this.#agent = agent
    this.#store = store
  }

  beforeCall(call: LiveCall, findings: readonly Finding[]): void {
    const { history } = this.#agent
    if (call.meaning.effect === 'edit') {
      this.#workedOn = [...new Set([...call.files, ...this.#workedOn])].slice(0, MAX_WORKED_ON)
    }
    const doomed = findings.flatMap(({ file, loss, binary }) => (loss || binary ? mention(file.id, 'word') : []))
    const deleted = patchedFiles(call).flatMap(({ action, path }) =>
      action === 'Delete' ? mention(path, 'removed') : [],
    )
    const script = call.meaning.effect === 'unknown' ? shellScript(call) : undefined
    const mentions = [...doomed, ...deleted, ...(script ? mentionsIn(innerCommands(commandsOf(call)), script) : [])]
    if (mentions.length === 0) return
    const start = script ? joinPath(startFolderOf(call, this.#agent) ?? '', asText(call.args.workdir) ?? '') : ''
    const held = hold(mentions, (path) => history.fileId(joinPath(start, path)), this.#workedOn)
    this.#running.set(call, { ...held, findings })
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
    const casualties = held.files.flatMap((file) => {
      const finding = held.findings.find((each) => each.file.id === file.id)
      return this.#check(file, finding, result.status !== 'ok', restores) ?? []
    })
    this.#store.prune()
    return { casualties, created: held.absent }
  }

  #check(file: HeldFile, finding: Finding | undefined, failed: boolean, restores: boolean): Casualty | undefined {
    const { id, path, roles, stats, bytes } = file
    const now = changeOf(file)
    if (!now || this.#store.holds(path)) return undefined
    if (roles.has('shredded')) return void this.#store.forget(path)
    const regenerated = roles.has('output') && this.#outputs.get(id) === stampOf(stats)
    if (regenerated && now.stamp) this.#outputs.set(id, now.stamp)

    const damage = fateOf(file, now.bytes, finding, failed)
    if (!damage) return undefined
    const meant = restores || roles.has('removed') || (regenerated && !(failed && damage === 'emptied'))
    const quiet = damage === 'changed' || (meant && damage !== 'overwritten')
    const isCredential = isCredentialFile(id) || isCredentialFile(path, bytes && decode(bytes))
    const copy = isCredential ? undefined : this.#keep(file, now.bytes, !quiet)
    const reachable = copy !== undefined && this.#agent.shellCanSee(copy)
    return quiet ? undefined : { path, damage, copy, reachable, isCredential }
  }

  /** Where the copy is, if one could be made. */
  #keep({ path, stats, bytes }: HeldFile, now: Buffer | undefined, announced: boolean): string | undefined {
    const { history, userSessionId } = this.#agent
    const about = { path, mode: stats.mode & 0o777, after: now ? sha256(now) : null, announced }
    return bytes && this.#store.keep(userSessionId, bytes, about, (folder) => !isInWorkspace(folder, history))?.file
  }
}

function fateOf(
  { bytes, stats, roles }: HeldFile,
  now: Buffer | undefined,
  finding: Finding | undefined,
  failed: boolean,
) {
  if (stats.size === 0 || (bytes && now?.equals(bytes))) return undefined
  if (!now) return 'changed'
  if (finding?.loss) return 'overwritten'
  if (!bytes) return 'emptied'
  if (finding?.binary && now.length > 0) return 'replaced'
  if (finding && cameAsJudged(finding.change, now)) return undefined
  const replaces = roles.has('replaced') || roles.has('reverted') || finding?.change.doubtful === true
  return damageTo(bytes, now, { replaces, failed })
}

/** Text that was judged beforehand has dropped only what the model had in view. */
function cameAsJudged({ text, doubtful }: Change, now: Buffer): boolean {
  const [judged, written] = [text, decode(now) ?? ''].map(lettersOf)
  return !doubtful && text.trim() !== '' && judged === written
}

const mention = (path: string, role: Mention['role']): Mention => ({ path, role, directory: '' })
