/** Notices what has changed in a file between a call's failure and its retry. */
import {
  type Agent,
  type Call,
  changesOf,
  type Line,
  linesOf,
  missingFrom,
  textsInView,
  unseenLines,
} from '@dsh-lean-loop/core'

export interface Snapshot {
  /** The files that the call would replace whole. An edit replaces only text that it quotes exactly. */
  readonly files: readonly { readonly path: string; readonly version?: string; readonly text?: string }[]
  /** How long the history was. */
  readonly entries: number
}

export async function snapshot(call: Call, agent: Agent): Promise<Snapshot> {
  const replaced = changesOf(call).filter(({ replaces }) => replaces === undefined)
  const files = replaced.map(async ({ path }) => {
    const file = await agent.file(path)
    return { path, version: file?.version, text: await file?.text() }
  })
  return { files: await Promise.all(files), entries: agent.history.entries.length }
}

/**
 * The first file with a change that the model has not seen, and the lines of that change which are not in view.
 * The host's read-before-write gate can be off, and takes a five-line read for the whole file when it is on.
 */
export async function unseenChange(
  { files, entries }: Snapshot,
  agent: Agent,
): Promise<{ path: string; lines: Line[] } | undefined> {
  for (const before of files) {
    const file = await agent.file(before.path)
    if (file?.version === undefined || file.version === before.version) continue
    const text = await file.text()
    if (text !== undefined && text === before.text) continue
    const { history } = agent
    const looked = history.entries
      .slice(entries)
      .some((entry) => entry.type === 'result' && entry.result.status === 'ok' && entry.call.files.includes(file.id))
    const added = missingFrom(linesOf(before.text ?? ''), linesOf(text ?? ''))
    const lines = unseenLines(added, textsInView(history.view.seen))
    if (!looked || lines.length > 0) return { path: before.path, lines }
  }
  return undefined
}
