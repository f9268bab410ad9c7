import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { type Copy, sha256 } from './store.ts'

/** `same`: the file holds the copy's content already. `written`: it has been written since. `damaged`: the copy has. */
export type Outcome = 'restored' | 'same' | 'written' | 'damaged'

/** Puts a copy back, with its bytes and mode, in one step. It throws what the file system throws. */
export function restore({ file, path, mode, before, after }: Copy): Outcome {
  const bytes = fs.readFileSync(file)
  if (sha256(bytes) !== before) return 'damaged'
  const now = fs.lstatSync(path, { throwIfNoEntry: false })
  if (!isRealFolder(dirname(path)) || (now && !now.isFile())) return 'written'
  const digest = now && sha256(fs.readFileSync(path))
  if (digest === before) return 'same'
  if (digest && digest !== after) return 'written'

  fs.mkdirSync(dirname(path), { recursive: true })
  const staged = join(dirname(path), `.lean-undo-${randomUUID()}`)
  try {
    fs.writeFileSync(staged, bytes, { flag: 'wx', mode: 0o600, flush: true })
    fs.chmodSync(staged, mode)
    fs.renameSync(staged, path)
  } finally {
    fs.rmSync(staged, { force: true })
  }
  return 'restored'
}

/** The path had no link in it when the copy was made. Through one made since, a restore would land somewhere else. */
function isRealFolder(folder: string): boolean {
  if (fs.existsSync(folder)) return fs.realpathSync.native(folder) === folder
  return dirname(folder) !== folder && isRealFolder(dirname(folder))
}
