import { asText } from '../text.ts'
import type { Call } from '../types.ts'
import { innerCommands } from './changes-inner.ts'
import { shellChanges } from './changes-shell.ts'
import { hunksIn, type PatchedFile, patchedFiles, sideOf } from './patch.ts'
import { commandsOf, shellScript } from './shell.ts'

export { innerCommands } from './changes-inner.ts'
export { operandsOf, plainPath, removedBy, transfersOf } from './changes-operands.ts'
export { patchedFiles } from './patch.ts'

/** What a call would put in a file. */
export interface Change {
  readonly path: string
  readonly text: string
  /** The text that an edit replaces. Absent when the whole file is replaced. */
  readonly replaces?: string
  readonly byShell?: boolean
  /** Whether it may never meet the file as it is now: it runs on a condition, in an unknown folder or after a removal. */
  readonly doubtful?: boolean
}

/** The changes whose text is written out in the call. */
export function changesOf(call: Call): Change[] {
  if (shellScript(call) !== undefined)
    return shellChanges(innerCommands(commandsOf(call)), asText(call.args.workdir) ?? '')
  const patched = patchedFiles(call)
  if (patched.length > 0) return patchChanges(patched)
  if (call.meaning.effect !== 'edit') return []

  const { content, file_text, old_string, old_str, new_string, new_str } = call.args
  const [path] = call.meaning.paths
  if (path === undefined) return []
  if (typeof content === 'string') return [{ path, text: content }]
  // `str_replace_editor` creates a file only where there is none.
  if (typeof file_text === 'string') return [{ path, text: file_text, doubtful: true }]
  const text = asText(new_string ?? new_str) ?? (typeof old_str === 'string' ? '' : undefined)
  return text === undefined ? [] : [{ path, text, replaces: asText(old_string ?? old_str) ?? '' }]
}

function patchChanges(files: readonly PatchedFile[]): Change[] {
  const deleted = new Set(files.flatMap(({ action, path }) => (action === 'Delete' ? path : [])))
  return files.flatMap(({ action, path, body }): Change[] => {
    if (action === 'Update') return hunksIn(body).map((hunk) => ({ path, ...hunk }))
    return action === 'Add' ? [{ path, text: sideOf(body, '+'), doubtful: deleted.has(path) }] : []
  })
}
