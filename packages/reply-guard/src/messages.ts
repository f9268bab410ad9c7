import { formatCount, type Notice, oneLine, UNREADABLE_CALL } from '@dsh-lean-loop/core'
import type { Fault, WastedReply } from './fault.ts'

export const SOURCE = 'loop-reply-guard'
export const STOP_CODE = 'FAULTY_REPLY'

/** The code under which each notice is logged. */
export const NOTICE_CODES = {
  runaway: 'RUNAWAY_REPLY',
  'reasoning-only': 'REASONING_ONLY',
  'leaked-call': 'LEAKED_CALL',
  'narrated-call': 'NARRATED_CALL',
} as const satisfies Record<WastedReply['kind'], string>

/** None of them quotes the reply: a model that sees its own repetition or markup tends to go on with it. */
const NOTICES: Record<WastedReply['kind'], string> = {
  runaway:
    'Your last reply kept repeating itself, so it was stopped and discarded. Do not deliberate again: make the next tool call now, or give your answer. If long repetitive output is what the task needs, produce it with a tool.',
  'reasoning-only':
    'Your last reply held only reasoning, so nothing ran and the user saw no answer. Make the next tool call now, or give your answer as text.',
  'leaked-call':
    'Your last reply wrote a tool call as text, so nothing ran. Make it again as a real tool call. If you only meant to show such markup, put it in a code block.',
  'narrated-call':
    'Your last reply described a tool call in the form of an offload record, so nothing ran. Those records only list earlier calls. Make a real tool call, or give your answer. If you only meant to show a record, put it in a code block.',
}

export const retryNotice = (kind: WastedReply['kind'], chars: number): Notice => ({
  source: SOURCE,
  code: NOTICE_CODES[kind],
  summary: `asked again after ${formatCount(chars)} characters`,
  text: NOTICES[kind],
})

/** Half of what fitted leaves room for reasoning that runs longer next time. */
export const cutCall = (callChars: number, replyChars: number): string =>
  `${UNREADABLE_CALL.cut}: this call did not run, because your reply hit the output limit inside it. ${formatCount(replyChars)} characters of the reply fitted, ${formatCount(callChars)} of them in this call. Sent whole, it would be cut again. Write in parts, one to a reply, and keep each reply under ${formatCount(replyChars / 2)} characters with its reasoning.`

export function brokenCall(raw: string): string {
  return `${UNREADABLE_CALL.broken}: this call did not run, because its arguments are not a JSON object${syntaxError(raw)}. Send it again as one JSON object, with the quotes, backslashes and line breaks in its strings escaped.`
}

/** The model is not shown these arguments again, so this is all that it learns of the mistake. */
function syntaxError(raw: string): string {
  try {
    JSON.parse(raw)
    return ''
  } catch (error) {
    const { message } = error as SyntaxError
    const at = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN)
    const near = Number.isNaN(at) ? '' : `, near: ${oneLine(raw.slice(Math.max(0, at - 30), at + 30), 60)}`
    return ` (${oneLine(message.replace(/ in JSON at .*/s, ''), 160)}${near})`
  }
}

const LAST_FAULT: Record<Fault['kind'], string> = {
  runaway: 'kept repeating itself',
  'reasoning-only': 'held only reasoning',
  'leaked-call': 'wrote a tool call as text',
  'narrated-call': 'described a tool call instead of making it',
  'cut-call': 'hit the output limit inside a tool call',
  'broken-call': 'made a tool call that was not valid JSON',
}

/** The user reads this one. */
export const stopReason = (replies: number, { kind }: Fault): string =>
  `${STOP_CODE}: The turn was stopped after ${replies} faulty replies in a row. The last one ${LAST_FAULT[kind]}. Send a message to carry on, or /lean off to take replies as they come.`
