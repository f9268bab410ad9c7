/**
 * Holds files in memory while a call runs.
 *
 * This goes straight to the disk, since a copy needs a file's mode and the host's `fs` service does not give it. The
 * calls are synchronous: a round trip through the thread pool costs more than a look at a small file.
 */
import * as fs from 'node:fs'
import { posix } from 'node:path'
import { isAbsolute, MAX_FILE_BYTES } from '@dsh-lean-loop/core'
import { type Mention, mentionsInText, type Role } from './named-files.ts'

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
  readonly stamp: string
  readonly mode: number
  readonly bytes: Buffer
}

export interface Held {
  readonly files: readonly HeldFile[]
  /** The files that the call would create, by id. */
  readonly absent: readonly string[]
}

/** Holds the files that are mentioned, and those that a mentioned script mentions. */
export function hold(mentions: readonly Mention[], idOf: (path: string) => string): Held {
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
      if (!stats?.isFile() || stats.size === 0) continue
      const real = attempt(() => fs.realpathSync.native(id)) ?? id
      const fits = files.size < MAX_FILES && stats.size <= Math.min(room, MAX_FILE_BYTES)
      const bytes = files.has(real) || !fits ? undefined : attempt(() => fs.readFileSync(real))
      if (bytes) {
        room -= bytes.length
        files.set(real, { id, path: real, roles: new Set(), stamp: stampOf(stats), mode: stats.mode & 0o777, bytes })
        if (role === 'script' && bytes.length <= MAX_SCRIPT_BYTES) queue.push(...mentionsInText(`${bytes}`, directory))
      }
      files.get(real)?.roles.add(role)
    }
  }
  return { files: [...files.values()], absent }
}

/** What a held file has become. Undefined if it is as it was, or too large or odd to have lost anything. */
export function changeOf({ path, stamp }: HeldFile): { bytes?: Buffer; stamp?: string } | undefined {
  const stats = statOf(path)
  if (!stats) return {}
  if (stampOf(stats) === stamp || !stats.isFile() || stats.size > MAX_TOTAL_BYTES) return undefined
  return attempt(() => ({ bytes: fs.readFileSync(path), stamp: stampOf(stats) }))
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
