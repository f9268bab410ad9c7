/** How DSH versions store a session on disk. */
import { z } from 'zod'
import type { StreamChunk } from './stream-draft.ts'

const FORMATS = [0, 3, 4]
/** An upgrade writes `session.v4.jsonl.zstd` beside the older log of the same session. */
const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/
/** An export also holds the files that the user attached, under any name. */
const EXPORTED_LOG = /^(?!files\/)(?:.*\/)?session(?:\.v\d+)?\.jsonl$/

/** Where a host that is set to `storage: sqlite` keeps its sessions, within the folder of the logs. */
export const SESSION_DATABASE = '.segments/sessions.sqlite'

const Header = z.object({
  type: z.literal('session'),
  version: z.number(),
  id: z.string(),
  cwd: z.string().optional(),
  /** In format 0, the number of events that a fork took over. */
  seedLength: z.number().default(0),
})

/** The generation of a session's log, by its file name. The highest in a folder is the current one. */
export function generationOf(fileName: string): number | undefined {
  const match = LOG_NAME.exec(fileName)
  return match ? Number(match[1] ?? 0) : undefined
}

/** Whether a path in the zip that DSH exports is the log of the session, or of one of its subagents. */
export const isExportedLog = (entry: string): boolean => EXPORTED_LOG.test(entry)

/** Reads a log's first line. In a fork, the events before `forkSeq` are the parent's. */
export function parseLogHeader(line: unknown): { id: string; version: number; cwd?: string; forkSeq: number } {
  const { data } = Header.safeParse(line)
  if (!data) throw new Error('it is not a DSH session: its first line is no session header')
  const { id, version, cwd, seedLength } = data
  if (FORMATS.includes(version)) return { id, version, cwd, forkSeq: seedLength }
  throw new Error(`its session format is ${version}, and replay reads ${FORMATS.join(', ')}`)
}

/** A line of a log, as far as these functions look into it. */
export interface StoredEvent {
  readonly type: string
  readonly data: Packed & {
    readonly inherited?: boolean
    readonly chunk?: StreamChunk
    readonly stream?: readonly (Packed & { readonly type: string; readonly chunk?: StreamChunk })[]
  }
}

/** A run of deltas of one block, which is stored as one row. */
interface Packed {
  readonly index?: number
  readonly id?: string
  readonly name?: string
  readonly texts?: readonly string[]
  readonly args?: readonly string[]
}

/** After format 0, an event marks where a fork's own log starts, and the header does not. */
export const marksFork = ({ type, data }: StoredEvent): boolean =>
  type === 'session/end-seed' && Boolean(data.inherited)

/**
 * The stream of each request, failed and cancelled ones too, with the number of replies before it.
 * Format 0 has its chunks as events of their own. The later ones have them inside the event that ends the request.
 */
export function* streamsIn(log: Iterable<StoredEvent>): Generator<{ replies: number; chunks: StreamChunk[] }> {
  let replies = 0
  let chunks: StreamChunk[] = []
  for (const { type, data } of log) {
    if (type === 'assistant/chunk' || type.endsWith('-chunks')) chunks.push(data.chunk ?? unpack(type, data))
    else if (type === 'assistant/message' || type === 'assistant/attempt') {
      chunks = data.stream?.map((row) => row.chunk ?? unpack(row.type, row)) ?? chunks
    }
    const ended = chunks.at(-1)?.reason || /^assistant\/(?:message|attempt)$|^step\/end$/.test(type)
    if (ended && chunks.length > 0) yield { replies, chunks: chunks.splice(0) }
    if (type === 'assistant/message') replies++
  }
}

const unpack = (row: string, { index, id, name, texts, args }: Packed): StreamChunk => ({
  type: row.replace(/-chunks$/, '-delta'),
  index,
  id,
  name,
  text: texts?.join(''),
  argumentsDelta: args?.join(''),
})
