import { randomUUID } from 'node:crypto'
import type { Session, SessionEvent, UserMessage } from '@deepseek-ai/dsh-session'
import type { Prompt, Summary } from '../recording.ts'

/** Repeats a recorded compaction on the replayed session, whose view an offload may have changed. */
export class Summariser {
  readonly #session: Session
  /** For each message, by seq, the last step that it belongs to, follows or stands for. */
  readonly #stepAt = new Map<number, number>()
  #steps = 0

  constructor(session: Session) {
    this.#session = session
  }

  observe(event: SessionEvent): void {
    if (event.type === 'assistant/message') this.#steps++
    if (!('surfaceOp' in event) || !event.surfaceOp) return
    this.#stepAt.set(event.seq, event.surfaceOp === 'append' ? this.#steps : this.#stepOf(event.surfaceOp.end))
  }

  apply({ text, through }: Summary): void {
    const seqs = this.#session.surface.nodes.filter((seq) => this.#stepOf(seq) <= through)
    const [start, end] = [seqs[0], seqs.at(-1)]
    if (start === undefined || end === undefined) return
    this.#session.append('user/message', toMessage({ text, source: 'compact' }), {
      surfaceOp: { op: 'replace', start, end },
      sourceEventSeqs: seqs,
    })
  }

  #stepOf(seq: number): number {
    return this.#stepAt.get(seq) ?? 0
  }
}

export const toMessage = ({ text, source }: Prompt) =>
  ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: source } }) as UserMessage
