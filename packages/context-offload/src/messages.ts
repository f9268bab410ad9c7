import { formatCount, type LoggedCall, type Notice, oneLine, PLACEHOLDER_START } from '@dsh-lean-loop/core'
import { z } from 'zod'

export const SOURCE = 'context-offload'
export const NAME_CHARS = 128

/** A refinement, unlike `z.int()`, adds nothing to the schema that the model is sent. */
const count = z.number().refine((value) => Number.isInteger(value) && value >= 0, 'expected a whole number')

/** Both schemas go out with every request, so every word in them has a price. */
export const OFFLOAD_TOOL = {
  name: 'offload_context',
  effect: 'look' as const,
  description: 'Drop finished tool calls from your context: by id, by file, or all but the last N steps.',
  input: z.object({
    call_ids: z.array(z.string()).optional(),
    paths: z.array(z.string()).optional(),
    keep_last: count.optional(),
  }),
}

export const RECALL_TOOL = {
  name: 'recall_context',
  effect: 'look' as const,
  description: 'Get a folded or offloaded call back by id, or search them for words.',
  input: z.object({
    call_id: z.string().optional(),
    query: z.string().optional(),
    offset: count.optional(),
  }),
}

// Placeholders

export const placeholderNotice = (calls: number, chars: number, lines: readonly string[]): Notice => ({
  source: SOURCE,
  summary: `${calls} tool call(s) offloaded`,
  text: [
    `${PLACEHOLDER_START}${calls} tool call(s) removed from model context; ${formatCount(chars)} characters released]`,
    ...lines,
    `A record only; ${RECALL_TOOL.name} returns any call by id, or searches them.`,
  ].join('\n'),
})

export const callLine = (call: LoggedCall, name: string, args: string): string =>
  `- ${name}(${args}) ${ending(call)}, id ${call.handle}`

function ending({ answer }: LoggedCall): string {
  const { status = 'failed', exitCode } = answer?.result ?? {}
  return { ok: 'ok', exit: `exit ${exitCode}`, timeout: 'timed out', failed: 'failed', refused: 'refused, not run' }[
    status
  ]
}

export const saidLine = (text: string): string => `  you said: ${text}`

export const earlierCalls = (calls: number, tools: string[], changed: string[], read: string[]): string =>
  [
    `${calls} old call(s), not listed: ${tools.join(', ')}`,
    ...(changed.length > 0 ? [`last changed: ${changed.join(', ')}`] : []),
    ...(read.length > 0 ? [`last read: ${read.join(', ')}`] : []),
  ].join('; ')

// offload_context

export const NOTHING_NAMED = 'give call_ids, paths or keep_last'

export const ALL_BOUND =
  'Nothing was released: this model signs its reasoning together with the history, so what was sent must stay as it is. Carry on without it.'

export const MISSES = {
  unknown: 'no such call',
  gone: 'already out of your context',
  open: 'its step has not finished',
  protected: 'its step holds protected content',
  unmatched: 'no call on this file can be released',
}

export const queued = (calls: number, missed: readonly (readonly [name: string, why: string])[]): string =>
  [
    `${calls} call(s) will leave your context before the next step.`,
    ...missed.map(([name, why]) => `Not taken: ${oneLine(name, NAME_CHARS)} (${why}).`),
  ].join('\n')

// recall_context

export const NOTHING_ASKED = 'give call_id or query'

export const noSuchCall = (id: string): string =>
  `no finished call has the id ${JSON.stringify(oneLine(id, NAME_CHARS))}; use an id from a placeholder, or search with query`

export const pastTheEnd = (length: number): string => `offset is past the end; this record has ${length} characters`

export const record = ({ name, raw, reply: { text } }: LoggedCall, result: string): string =>
  `${text.trim() ? `you said:\n${text}\n` : ''}${name} arguments:\n${raw}\nresult:\n${result}`

export const morePages = (offset: number, length: number): string =>
  `\n[${offset} of ${length} characters; call ${RECALL_TOOL.name} with offset=${offset} for more]`

export const PLACES = {
  result: (line: string) => `Result of ${line.slice(2)}`,
  arguments: (line: string) => `Arguments of ${line.slice(2)}`,
  said: (id: string | undefined) => `You said${id ? `, beside the call with id ${id}` : ''}`,
  message: 'An earlier message to you',
}

export const noMatch = (inOneCall: boolean): string =>
  `No line ${inOneCall ? 'of that call' : 'that is out of your context'} has any of these words. Try fewer or shorter ones.`

export const SOME_WORDS = 'No line has all the words. These have the most of them.'

export const moreHere = (lines: number): string => `(${lines} more matching line(s) here; add call_id to see them)`

export const moreMatches = (offset: number): string => `[more matches; repeat with offset=${offset}, or add words]`

export const pastTheMatches = (matches: number): string => `offset is past the end; there are ${matches} matches`
