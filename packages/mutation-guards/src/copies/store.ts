/** The copies on disk. docs/guards.md describes the stored format. */
import { createHash, randomBytes } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'

export const MAX_AGE_DAYS = 14
const MAX_AGE_MS = MAX_AGE_DAYS * 24 * 60 * 60 * 1000
const MAX_COPIES = 1000
const MAX_TOTAL_BYTES = 256 * 1024 * 1024
/** Time, size, session and a random part. Bounds and look-ups need no more than a listing of the folder. */
const NAME = /^(\d{13})-(\d+)-([\da-f]{16})-[\da-f]{8}\.copy$/

const CopyRecord = z.object({
  version: z.literal(1),
  /** The file's real path. */
  path: z.string(),
  mode: z.int(),
  /** The digest of the copy, and of what the call left in the file. That is null if it left no file. */
  before: z.string(),
  after: z.string().nullable(),
  /** Whether the copy came with a notice or an overwrite. */
  announced: z.boolean(),
})

export type Copy = z.infer<typeof CopyRecord> & {
  /** Where the copy is. */
  readonly file: string
}

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex')

/**
 * Each copy is a plain file with a small record beside it. There is no index to fall out of step: the record is
 * written last, a record that is torn or missing is skipped, and its copy ages out with the rest.
 */
export class Store {
  readonly #folders: readonly [string, ...string[]]
  #lastTime = 0
  #pruned = false

  constructor(...folders: [string, ...string[]]) {
    this.#folders = folders
  }

  /** Uses the first folder that `suits`, if one does. Undefined if the copy could not be written, as on a full disk. */
  keep(
    session: string,
    bytes: Uint8Array,
    about: Omit<Copy, 'version' | 'before' | 'file'>,
    suits = (_folder: string) => true,
  ): Copy | undefined {
    const usable = this.#folders.filter((each) => !existsSync(each) || this.#isTrusted(each))
    const folder = usable.find(suits) ?? this.#folders[0]
    // Names are sorted by time, so no two may share one.
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1)
    const stem = `${this.#lastTime}-${bytes.length}-${keyOf(session)}-${randomBytes(4).toString('hex')}`
    const file = join(folder, `${stem}.copy`)
    const record = { version: 1 as const, ...about, before: sha256(bytes) }
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 })
      if (!this.#isTrusted(folder)) return undefined
      writeFileSync(file, bytes, { flag: 'wx', mode: about.mode & 0o600 || 0o400 })
      writeFileSync(recordOf(file), JSON.stringify(record), { flag: 'wx', mode: 0o600 })
      this.#pruned = false
      return { ...record, file }
    } catch {
      this.remove(file)
      return undefined
    }
  }

  /** The copies of one session, or of all, newest first. */
  list(session?: string): Copy[] {
    const key = session && keyOf(session)
    return this.#entries()
      .filter((entry) => (!key || entry.key === key) && Date.now() - entry.time <= MAX_AGE_MS)
      .flatMap(({ file }) => {
        try {
          return { ...CopyRecord.parse(JSON.parse(readFileSync(recordOf(file), 'utf8'))), file }
        } catch {
          return []
        }
      })
  }

  /** Removes the oldest copies until the rest are within the bounds. It does nothing again until one is added. */
  prune(): void {
    if (this.#pruned) return
    this.#pruned = true
    let total = 0
    for (const [index, { file, time, size }] of this.#entries().entries()) {
      total += size
      if (index >= MAX_COPIES || total > MAX_TOTAL_BYTES || Date.now() - time > MAX_AGE_MS) this.remove(file)
    }
  }

  /** Whether the file at this path is a copy. */
  holds(path: string): boolean {
    return NAME.test(basename(path))
  }

  /** Removes every copy of a file. */
  forget(path: string): void {
    for (const copy of this.list()) if (copy.path === path) this.remove(copy.file)
  }

  remove(file: string): void {
    try {
      for (const each of [recordOf(file), file]) rmSync(each, { force: true })
    } catch {
      // What cannot be removed now is tried again by the next `prune`.
    }
  }

  #entries() {
    return this.#folders
      .filter((folder) => this.#isTrusted(folder))
      .flatMap(entriesIn)
      .sort((a, b) => b.time - a.time)
  }

  /** A spare folder is in a shared place, where another user may have taken its name. */
  #isTrusted(folder: string): boolean {
    if (folder === this.#folders[0]) return true
    try {
      const stats = lstatSync(folder)
      return stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0
    } catch {
      return false
    }
  }
}

const keyOf = (session: string): string => sha256(session).slice(0, 16)

const recordOf = (file: string): string => file.replace(/\.copy$/, '.json')

const entriesIn = (folder: string) =>
  namesIn(folder).flatMap((name) => {
    const [, time, size, key] = NAME.exec(name) ?? []
    return key ? { file: join(folder, name), time: Number(time), size: Number(size), key } : []
  })

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
