import {
  charsOf,
  formatCount,
  type LoggedCall,
  type Notice,
  oneLine,
  PLACEHOLDER_START,
  type Reply,
  remember,
} from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { Unit } from './units.ts'

export const SOURCE = 'context-offload'

/** A refinement, unlike `z.int()`, adds nothing to the schema that the model is sent. */
const count = z.number().refine((value) => Number.isInteger(value) && value >= 0, 'expected a whole number')

/** Both schemas go out with every request, so every word in them has a price. */
export const OFFLOAD_TOOL = {
  name: 'offload_context',
  effect: 'look' as const,
  description: 'Drop tool calls you are done with from your context: by id, by file, or all but the last N steps.',
  input: z.object({
    call_ids: z.array(z.string()).optional(),
    paths: z.array(z.string()).optional(),
    keep_last: count.optional(),
  }),
}

export const RECALL_TOOL = {
  name: 'recall_context',
  effect: 'look' as const,
  description: "Get an offloaded call's arguments and result back.",
  input: z.object({
    call_id: z.string(),
    offset: count.optional(),
  }),
}

const SAID_CHARS = 100
const ARGUMENT_CHARS = 48
const ARGUMENTS_SHOWN = 3
const NAME_CHARS = 128
/** Payloads and remarks, which say nothing about which call this was. */
const UNLISTED = new Set(
  'content description file_text justification new_str new_string old_str old_string workdir'.split(' '),
)
const LISTED_NUMBERS = new Set(['offset', 'limit'])
const FOOTER = 'A record only; recall_context returns any call in full.'

const lengths = new WeakMap<Reply, number>()

const countCalls = (units: readonly Unit[]): number => units.reduce((sum, { reply }) => sum + reply.calls.length, 0)

export function placeholder(units: readonly Unit[]): Notice {
  const calls = countCalls(units)
  const title = `${PLACEHOLDER_START}${calls} tool call(s) removed from model context; ${formatCount(charsOf(units))} characters released]`
  return {
    source: SOURCE,
    summary: `${calls} tool call(s) offloaded`,
    text: [title, ...units.map(({ reply }) => linesFor(reply)), FOOTER].join('\n'),
  }
}

/** What a placeholder costs before it lists anything. */
export const PLACEHOLDER_CHARS = placeholder([]).text.length

/** What a unit adds to a placeholder. */
export const listedChars = (reply: Reply): number => remember(lengths, reply, () => linesFor(reply).length)

/** A unit's part of a placeholder. It holds nothing from a result, and no text can leave its line. */
function linesFor({ calls, text }: Reply): string {
  const said = oneLine(text, SAID_CHARS, SAID_CHARS - 1)
  return [...calls.map(callLine), ...(said ? [`  you said: ${said}`] : [])].join('\n')
}

function callLine(call: LoggedCall): string {
  const args = Object.entries(call.args)
    .filter(([key, value]) =>
      typeof value === 'string' ? !UNLISTED.has(key) : typeof value === 'number' && LISTED_NUMBERS.has(key),
    )
    .slice(0, ARGUMENTS_SHOWN)
    .map(
      ([key, value]) =>
        `${oneLine(key, ARGUMENT_CHARS)}=${oneLine(String(value), ARGUMENT_CHARS, key.endsWith('path') ? 0 : undefined)}`,
    )
  return `- ${oneLine(call.name, NAME_CHARS)}(${args.join(', ')}) ${ending(call)}, id ${call.handle}`
}

function ending({ answer }: LoggedCall): string {
  const { status = 'failed', exitCode } = answer?.result ?? {}
  return { ok: 'ok', exit: `exit ${exitCode}`, timeout: 'timed out', failed: 'failed', refused: 'refused, not run' }[
    status
  ]
}

export const NOTHING_NAMED = 'give call_ids, paths or keep_last'

export const MISSES = {
  unknown: 'no such call',
  gone: 'already out of your context',
  open: 'its step has not finished',
  protected: 'its step holds protected content',
  unmatched: 'no call on this file can be released',
}

export function queued(units: readonly Unit[], missed: readonly (readonly [name: string, why: string])[]): string {
  const calls = countCalls(units)
  const head = `${calls} call(s) will leave your context before the next step.`
  return [head, ...missed.map(([name, why]) => `Not taken: ${oneLine(name, NAME_CHARS)} (${why}).`)].join('\n')
}

export const noSuchCall = (id: string): string =>
  `no finished call has the id ${JSON.stringify(oneLine(id, NAME_CHARS))}; use an id from a placeholder`

export const pastTheEnd = (length: number): string => `offset is past the end; this record has ${length} characters`

export const record = (call: LoggedCall, result: string): string =>
  `${call.name} arguments:\n${call.raw}\nresult:\n${result}`

export const morePages = (offset: number, length: number): string =>
  `\n[${offset} of ${length} characters; call ${RECALL_TOOL.name} with offset=${offset} for more]`
