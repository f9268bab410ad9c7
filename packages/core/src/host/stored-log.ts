/** How DSH versions store a session on disk. */
import { z } from 'zod'

const FORMATS = [0, 3, 4]
/** An upgrade writes `session.v4.jsonl.zstd` beside the older log of the same session. */
const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/

const Header = z.object({
  type: z.literal('session'),
  version: z.number(),
  id: z.string(),
  /** In format 0, the number of events that a fork took over. */
  seedLength: z.number().default(0),
})

/** The generation of a session's log, by its file name. The highest in a folder is the current one. */
export function generationOf(fileName: string): number | undefined {
  const match = LOG_NAME.exec(fileName)
  return match ? Number(match[1] ?? 0) : undefined
}

/** Reads a log's first line. In a fork, the events before `forkSeq` are the parent's. */
export function parseLogHeader(line: string): { id: string; version: number; forkSeq: number } {
  let header: z.output<typeof Header>
  try {
    header = Header.parse(JSON.parse(line))
  } catch {
    throw new Error('it is not a DSH session: its first line is no session header')
  }
  const { id, version, seedLength } = header
  if (FORMATS.includes(version)) return { id, version, forkSeq: seedLength }
  throw new Error(`its session format is ${version}, and replay reads ${FORMATS.join(', ')}`)
}

/** After format 0, an event marks where a fork's own log starts, and the header does not. */
export const marksFork = ({ type, data }: { type: string; data: { inherited?: boolean } }): boolean =>
  type === 'session/end-seed' && Boolean(data.inherited)
