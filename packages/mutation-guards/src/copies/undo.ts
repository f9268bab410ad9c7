import type { Agent, History } from '@dsh-lean-loop/core'
import { UNDO } from '../report.ts'
import { realId, shownPath } from './paths.ts'
import { restore } from './restore.ts'
import type { Copy, Store } from './store.ts'

/** Runs `/lean undo [path]`. A copy that is back in place is used up, so the next undo goes one further back. */
export function undo(input: string, { history, userSessionId }: Agent, store: Store): string {
  const copies = store.list(userSessionId)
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

function copyOf(spellings: readonly string[], copies: readonly Copy[], history: History): Copy | undefined {
  const ids = spellings.map((spelling) => realId(spelling, history))
  return copies.find(({ path }) => ids.includes(history.fileId(path)))
}

function attemptRestore(copy: Copy, name: string) {
  try {
    return restore(copy)
  } catch (error) {
    throw new Error(UNDO.failed(name, copy.file, (error as Error).message))
  }
}
