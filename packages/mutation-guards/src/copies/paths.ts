import { realpathSync } from 'node:fs'
import { basename, dirname, join, posix } from 'node:path'
import { dshHome, type History } from '@dsh-lean-loop/core'

/**
 * The folders for copies. DSH's home lies in the workspace when a user works in their home folder.
 * Unlike `/tmp`, the spare one lasts over a reboot, and the sandboxed shell can read it. Windows has none.
 */
export function copiesFolders(): [usual: string, ...spare: string[]] {
  const spare = process.getuid ? [`/var/tmp/dsh-lean-loop-${process.getuid()}`] : []
  return [join(dshHome(), 'lean-loop', 'copies'), ...spare]
}

export const isInWorkspace = (path: string, history: History): boolean =>
  realId(path, history).startsWith(workspaceOf(history))

/** A real path as the user would type it: relative to the working folder, if it is in there. */
export function shownPath(path: string, history: History): string {
  const folder = workspaceOf(history)
  return history.fileId(path).startsWith(folder) ? path.slice(folder.length) : path
}

/** The id of the file that a path leads to, through any links. */
export const realId = (path: string, history: History): string => history.fileId(withoutLinks(history.fileId(path)))

const workspaceOf = (history: History): string => posix.join(realId('.', history), '/')

/** The real path, also of a file that is gone. */
function withoutLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(withoutLinks(dirname(path)), basename(path))
  }
}
