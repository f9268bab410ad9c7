/** A lap is a read, by a file tool or the shell, of lines that the model has before it already. */
import { type Call, type Excerpt, excerptOf, isClipped, isShell, linesRead, type Result } from '@dsh-lean-loop/core'
import type { Attempt, FileState, Page, Run } from './types.ts'

export function pageShown({ call, result, file }: Attempt): Page | undefined {
  const excerpt = file?.version && result.status === 'ok' && !isClipped(result) ? excerptOf(call) : undefined
  const total = excerpt && call.name === 'bash' ? lengthShown(excerpt, result) : undefined
  // The host's reader stops at a limit of its own, and says where.
  const lines = excerpt && (call.name === 'read' ? linesRead(result) : { ...excerpt, total })
  return lines && { ...lines, numbered: excerpt?.numbered, byShell: isShell(call.name) }
}

/** A page with fewer lines than were asked for has reached the end of its file. Trimmed output proves nothing. */
function lengthShown({ first, last }: Excerpt, { text }: Result): number | undefined {
  const end = first + text.split('\n').length - 2
  return text.endsWith('\n') && end < last ? end : undefined
}

/** Whether `runs` have shown every line that `call` asks for, from the file as it is now, and whole. */
export function isLap(runs: readonly Run[], call: Call, file: FileState | undefined, fileLength = Infinity): boolean {
  const asked = file?.version ? excerptOf(call) : undefined
  if (!asked || !file) return false
  // Line numbers are news, and the host allows an edit only after a read by its own tool.
  const serves = ({ numbered, byShell }: Page) => (numbered || !asked.numbered) && (!byShell || isShell(call.name))
  const pages = runs.flatMap((run) =>
    run.page && isSameFile(run.file, file) && serves(run.page) && run.visibility() === 'full' ? run.page : [],
  )
  let next = asked.first
  for (const { first, last } of pages.sort((a, b) => a.first - b.first)) {
    if (first <= next) next = Math.max(next, last + 1)
  }
  const end = Math.min(asked.last, fileLength, ...pages.map(({ total }) => total ?? Infinity))
  return next > asked.first && next >= end + 1
}

/** The laps since the model last learned something. */
export const lapsIn = (runs: readonly Run[]): number =>
  runs.slice(runs.findLastIndex(({ advance }) => advance) + 1).filter(({ lap }) => lap).length

export const isSameFile = (before: FileState | undefined, now: FileState | undefined): boolean =>
  now !== undefined && before?.id === now.id && before.version === now.version
