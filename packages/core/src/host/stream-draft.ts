/** Puts a reply together from the chunks of the model's stream, as the model sent it and before any repair. */
import type { Draft } from '../types.ts'

export interface Finish {
  readonly kind: string
  readonly failure?: { readonly code: string; readonly message: string }
}

export interface StreamChunk {
  readonly type: string
  readonly index?: number
  readonly blockType?: string
  readonly text?: string
  readonly id?: string
  readonly name?: string
  readonly argumentsDelta?: string
  readonly block?: Partial<Part> & { readonly type: string; readonly arguments?: string }
  readonly reason?: Finish
}

/** One block of a reply. A call's `text` is its arguments, as far as they were streamed. */
interface Part {
  readonly index: number
  type: string
  text: string
  id?: string
  name?: string
  /** The chunk that closed it. */
  end?: StreamChunk
}

const CALL = 'tool-call'
const CUT_OFF = 'cut_off'
const FIRST_VALUE = /^\{\s?"\w{1,100}":\s?"([^"]{1,200})/

/**
 * What is logged, and so sent back with every later request, for arguments that are not JSON. A strict server would
 * refuse them for the rest of the session, and a cut call is as long as a reply can be. Its first value names the call.
 */
export const standIn = (raw: string, cut: boolean): string =>
  JSON.stringify({ [cut ? CUT_OFF : 'not_json']: FIRST_VALUE.exec(raw)?.[1]?.toWellFormed() ?? '' })

export class DraftBuilder {
  readonly parts = new Map<number | undefined, Part>()

  add(chunk: StreamChunk): void {
    const { type, index, block } = chunk
    if (index === undefined) return
    let part = this.parts.get(index)
    if (!part) {
      part = { index, type: chunk.blockType ?? block?.type ?? type.replace(/-delta$/, ''), text: '' }
      this.parts.set(index, part)
    }
    if (block) part.end = chunk
    part.text = block?.text ?? part.text + (chunk.text ?? chunk.argumentsDelta ?? '')
    part.id = block?.id ?? chunk.id ?? part.id
    part.name = block?.name ?? chunk.name ?? part.name
  }

  get calls(): Part[] {
    return [...this.parts.values()].filter(({ type }) => type === CALL)
  }

  /** Whether a chunk closes a call whose arguments cannot be judged until it is known how the reply ends. */
  closesDoubtfulCall({ block, index }: StreamChunk): boolean {
    return block?.type === CALL && !isJsonObject(this.parts.get(index)?.text ?? '')
  }

  /** Undefined when the request failed, which is the host's business. */
  draft({ kind, failure }: Finish): Draft | undefined {
    const parts = [...this.parts.values()]
    // In a log, a reply whose calls were kept no longer ends at the limit.
    const atLimit = kind === 'max-tokens' || Boolean(parts.at(-1)?.end?.block?.arguments?.startsWith(`{"${CUT_OFF}":`))
    const joined = (wanted: string) => parts.flatMap(({ type, text }) => (type === wanted ? text : [])).join('\n')
    const calls = this.calls.map((call) => ({
      name: call.name ?? '',
      raw: argumentsOf(call, atLimit && call === parts.at(-1)),
    }))
    // DeepSeek's adapter on 0.2 fails a whole reply, once it has arrived, for one call that is not a JSON object.
    const rejectedForCall =
      failure?.code === 'MALFORMED_RESPONSE' && parts.every(({ end }) => end) && calls.some(isUnreadable)
    if (failure && !rejectedForCall) return undefined
    return { reasoning: joined('reasoning'), text: joined('text'), calls, atLimit }
  }
}

/** The reply that a logged stream holds, unless the request failed. */
export function draftOf(chunks: Iterable<StreamChunk>): Draft | undefined {
  const builder = new DraftBuilder()
  for (const chunk of chunks) {
    if (chunk.reason) return builder.draft(chunk.reason)
    builder.add(chunk)
  }
  return undefined
}

/** Whether a call's arguments are anything but a JSON object. To the loop, no text at all is an empty one. */
export const isUnreadable = ({ raw }: Draft['calls'][number]): boolean => raw !== '' && !isJsonObject(raw)

/**
 * pi-ai closes the JSON of a cut or broken call, so that it would run with half of its content, or hands on `{}` for it.
 * It also mends slips that lose nothing: a raw line break or a wrong escape in a string, or text after the last brace.
 * Only then is the adapter's version kept. A call that the limit may have cut is whole only if the stream shows it.
 */
function argumentsOf({ text: streamed, end }: Part, mayBeCut: boolean): string {
  const given = end?.block?.arguments ?? streamed
  if (!streamed.trim()) return mayBeCut ? given.replace(/\}\s?$/, '') || '{' : given
  if (!isJsonObject(given)) return given
  if (isJsonObject(streamed)) return given
  const whole = isJsonObject(streamed.replace(/\\.|\p{Cc}/gsu, ' ')) || squeeze(streamed).startsWith(squeeze(given))
  return whole ? given : streamed
}

const squeeze = (json: string) => json.replace(/\s/g, '')

function isJsonObject(text: string): boolean {
  try {
    return text.trimStart().startsWith('{') && Boolean(JSON.parse(text))
  } catch {
    return false
  }
}
