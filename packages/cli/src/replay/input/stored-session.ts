import {
  marksFork,
  parseLogHeader,
  type Session,
  type SessionEvent,
  type StoredEvent,
  streamsIn,
} from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { Recording } from '../recording.ts'
import { recoveryInStream } from './faulty-replies.ts'
import { checkLimit, LimitError } from './limits.ts'
import { parseJson } from './parse-json.ts'
import { Transcriber } from './transcriber.ts'

/** Reads DSH's own log: a header line, then an event on each line. */
export function parseStoredSession(text: string): Recording {
  const lines = linesOf(text)
  const [, first = ''] = lines.next().value ?? []
  const { id, version, cwd, ...header } = parseLogHeader(atLine(1, () => parseJson(first)))
  const log: SessionEvent[] = []
  const sessionOf = (events: readonly SessionEvent[]) => storedSession({ id, header: { version, cwd }, log: events })
  const transcriber = new Transcriber(sessionOf(log))
  let { forkSeq } = header
  let title: string | undefined
  for (const [number, line] of lines) {
    atLine(number, () => {
      const event = parseJson(line) as SessionEvent & StoredEvent
      if (marksFork(event)) forkSeq = event.seq
      if ((event.type as string) === 'session/title') title = Titled.parse(event.data).title
      log.push(event)
      transcriber.read(event)
    })
  }

  const { steps, tools } = transcriber.finish(forkSeq)
  const names = { hasTool: (name: string) => tools.has(name), hasCall: transcriber.hasCall }
  const recoveries = streamsIn(log as StoredEvent[]).flatMap((stream) => recoveryInStream(stream, names))
  const ownFrom = log.findIndex(({ seq }) => seq >= forkSeq)
  const stored = { whole: sessionOf(log), inherited: sessionOf(log.slice(0, ownFrom)) }
  return { id, title, folder: cwd, tools, steps, recoveries: [...recoveries], stored }
}

const Titled = z.object({ title: z.string() })

/** The lines that are not blank, with their numbers. */
function* linesOf(text: string): Generator<[number, string], undefined> {
  for (let start = 0, number = 1; start < text.length; number++) {
    checkLimit('lines', number)
    const end = text.indexOf('\n', start) + 1 || text.length
    const line = text.slice(start, end)
    if (line.trim()) yield [number, line]
    start = end
  }
}

function atLine<Value>(number: number, read: () => Value): Value {
  try {
    return read()
  } catch (cause) {
    throw cause instanceof LimitError ? cause : new Error(`line ${number} is torn or damaged`, { cause })
  }
}

/** All that core reads of a session. It grows with its log. */
const storedSession = (parts: Required<Pick<Session, 'id' | 'header' | 'log'>>): Session => ({
  ...parts,
  get seq() {
    return parts.log.length
  },
  append() {
    throw new Error('a stored session is only read')
  },
})
