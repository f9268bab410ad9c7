import { z } from 'zod'
import type { Recording } from '../recording.ts'
import { Transcriber } from './transcriber.ts'

const FORMATS = [0, 3, 4]

const Header = z.object({
  type: z.literal('session'),
  version: z.number(),
  id: z.string(),
  /** In format 0, the number of events that a fork took over. */
  seedLength: z.number().default(0),
})

/** Reads DSH's own log: a header line, then an event on each line. */
export function parseStoredSession(text: string): Recording {
  const [first = '', ...lines] = text.trimEnd().split('\n')
  const header = parseHeader(first)
  const transcriber = new Transcriber(header.version)
  let forkSeq = header.seedLength
  let title: string | undefined
  for (const [index, line] of lines.entries()) {
    try {
      const event = JSON.parse(line)
      if (event.type === 'session/end-seed' && event.data.inherited) forkSeq = event.seq
      if (event.type === 'session/title') title = z.string().parse(event.data.title)
      transcriber.read(event)
    } catch (cause) {
      throw new Error(`line ${index + 2} is torn or damaged`, { cause })
    }
  }
  return { id: header.id, title, ...transcriber.finish(forkSeq) }
}

function parseHeader(line: string): z.output<typeof Header> {
  let header: z.output<typeof Header>
  try {
    header = Header.parse(JSON.parse(line))
  } catch {
    throw new Error('it is not a DSH session: its first line is no session header')
  }
  if (FORMATS.includes(header.version)) return header
  throw new Error(`its session format is ${header.version}, and replay reads ${FORMATS.join(', ')}`)
}
