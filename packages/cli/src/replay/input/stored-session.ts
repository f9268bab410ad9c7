import { marksFork, parseLogHeader } from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { Recording } from '../recording.ts'
import { Transcriber } from './transcriber.ts'

/** Reads DSH's own log: a header line, then an event on each line. */
export function parseStoredSession(text: string): Recording {
  const [first = '', ...lines] = text.trimEnd().split('\n')
  const header = parseLogHeader(first)
  const transcriber = new Transcriber(header.version)
  let { forkSeq } = header
  let title: string | undefined
  for (const [index, line] of lines.entries()) {
    try {
      const event = JSON.parse(line)
      if (marksFork(event)) forkSeq = event.seq
      if (event.type === 'session/title') title = z.string().parse(event.data.title)
      transcriber.read(event)
    } catch (cause) {
      throw new Error(`line ${index + 2} is torn or damaged`, { cause })
    }
  }
  return { id: header.id, title, ...transcriber.finish(forkSeq) }
}
