import { realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { History } from '@dsh-lean-loop/core'
import { UNDO } from '../report.ts'
import { restore } from './restore.ts'
import type { Copy, Store } from './store.ts'

/** Runs `/lean undo [path]`. A copy that is back in place is used up, so the next undo goes one further back. */
export function undo(input: string, history: History, store: Store): string {
  const copies = store.list(history.sessionId)
  const named = input.replace(/^@/, '').replace(/^(["'])(.*)\1$/, '$2')
  const copy = input ? copyOf([input, named], copies, history) : copies.find(({ announced }) => announced)
  const name = ({ path }: Copy) => shownPath(path, history)
  if (!copy) {
    const others = [...new Set(copies.map(name))]
    if (input) throw new Error(UNDO.noCopyOf(named, others))
    return UNDO.nothing(others)
  }

  const outcome = attemptRestore(copy, name(copy))
  if (outcome === 'written' || outcome === 'damaged') throw new Error(UNDO[outcome](name(copy), copy.file))
  store.remove(copy.file)
  return UNDO[outcome](name(copy))
}

/** A path as the user would type it: relative to the working folder, if it is in there. */
export function shownPath(path: string, history: History): string {
  const folder = `${history.fileId(withoutLinks(history.fileId('.')))}/`
  return history.fileId(path).startsWith(folder) ? path.slice(folder.length) : path
}

function copyOf(spellings: readonly string[], copies: readonly Copy[], history: History): Copy | undefined {
  const ids = spellings.map((spelling) => history.fileId(withoutLinks(history.fileId(spelling))))
  return copies.find(({ path }) => ids.includes(history.fileId(path)))
}

function attemptRestore(copy: Copy, name: string) {
  try {
    return restore(copy)
  } catch (error) {
    throw new Error(UNDO.failed(name, copy.file, (error as Error).message))
  }
}

/** The real path, also of a file that is gone. */
function withoutLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(withoutLinks(dirname(path)), basename(path))
  }
}
