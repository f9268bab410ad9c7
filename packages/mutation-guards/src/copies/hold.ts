/**
 * Holds files in memory while a call runs.
 *
 * This goes straight to the disk, since a copy needs a file's mode and the host's `fs` service does not give it. The
 * calls are synchronous: a round trip through the thread pool costs more than a look at a small file.
 */
import * as fs from 'node:fs'
import { posix } from 'node:path'
import { isAbsolute, MAX_FILE_BYTES, remember } from '@dsh-lean-loop/core'
import { type Mention, mayShred, mentionsInText, type Role } from './named-files.ts'

const MAX_FILES = 64
const MAX_TOTAL_BYTES = 4 * MAX_FILE_BYTES
const MAX_SCRIPT_BYTES = 64 * 1024
const MAX_PATTERNS = 8
/** A few wildcards in the last part of a path. More would make the match slow. */
const PATTERN = /^[^*?]*\/[^*/]*(?:\*[^*/]*){1,3}$/

export interface HeldFile {
  /** As `History.fileId` gives it. */
  readonly id: string
  /** Without links. */
  readonly path: string
  readonly roles: Set<Role>
  readonly stats: fs.Stats
  /** Absent for a file that is too large, or one too many. */
  readonly bytes?: Buffer
}

export interface Held {
  readonly files: readonly HeldFile[]
  /** The files that the call would create, by id. */
  readonly absent: readonly string[]
}

/**
 * Holds the files that are mentioned, and those that a mentioned script mentions.
 * A folder can hold too much to read. One that is removed or reverted stands for the `workedOn` files in it.
 */
export function hold(mentions: readonly Mention[], idOf: (path: string) => string, workedOn: readonly string[]): Held {
  const files = new Map<string, HeldFile>()
  const absent: string[] = []
  const queue = [...mentions]
  let [room, patterns] = [MAX_TOTAL_BYTES, MAX_PATTERNS]

  for (const { path, role, directory } of queue) {
    const named = idOf(path)
    if (!isAbsolute(named)) continue
    for (const id of PATTERN.test(named) && patterns-- > 0 ? expand(named) : [named]) {
      const stats = statOf(id)
      if (!stats && (role === 'output' || role === 'replaced')) absent.push(id)
      if (stats?.isDirectory() && (role === 'removed' || role === 'reverted')) {
        const inside = workedOn.filter((file) => file.startsWith(posix.join(id, '/')))
        queue.push(...inside.map((path) => ({ path, role, directory })))
      }
      if (!stats?.isFile()) continue
      const real = attempt(() => fs.realpathSync.native(id)) ?? id
      const { roles, bytes } = remember(files, real, () => {
        const fits = files.size < MAX_FILES && stats.size <= Math.min(room, MAX_FILE_BYTES)
        if (fits) room -= stats.size
        const bytes = fits ? attempt(() => fs.readFileSync(real)) : undefined
        return { id, path: real, roles: new Set<Role>(), stats, bytes }
      })
      if (role === 'script' && !roles.has(role) && stats.size <= MAX_SCRIPT_BYTES) {
        // It can shred any file that the command hands it.
        if (mayShred(`${bytes}`)) return { files: [], absent }
        queue.push(...mentionsInText(`${bytes}`, directory))
      }
      roles.add(role)
    }
  }
  return { files: [...files.values()], absent }
}

/** What a held file has become. Undefined if it is as it was, or cannot be compared with what it was. */
export function changeOf(file: HeldFile): { bytes?: Buffer; stamp?: string } | undefined {
  const stats = statOf(file.path)
  if (!stats) return {}
  const comparable = stats.isFile() && stats.size <= (file.bytes ? MAX_TOTAL_BYTES : 0)
  if (!comparable || stampOf(stats) === stampOf(file.stats)) return undefined
  return attempt(() => ({ bytes: fs.readFileSync(file.path), stamp: stampOf(stats) }))
}

export const statOf = (path: string) => attempt(() => fs.statSync(path, { throwIfNoEntry: false }))

export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: fs.Stats): string => `${ino}:${size}:${mtimeMs}:${ctimeMs}`

function expand(pattern: string): string[] {
  const { dir, base } = posix.parse(pattern)
  const matcher = new RegExp(`^(?!\\.)${base.split('*').map(RegExp.escape).join('.*')}$`, 'i')
  const names = attempt(() => fs.readdirSync(dir)) ?? []
  return names
    .filter((name) => matcher.test(name))
    .slice(0, MAX_FILES)
    .map((name) => posix.join(dir, name))
}

/** A word can be anything, and a file can be unreadable or gone. The command meets the same and says so. */
function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}
