/** Finds a tool call that the model wrote out as text instead of making it. */
import { PLACEHOLDER_START } from '@dsh-lean-loop/core'

/** What the session knows that tells a call from talk about one. */
export interface CallNames {
  hasTool(name: string): boolean
  /** Whether a call with this id has really been made. */
  hasCall(id: string): boolean
}

const FENCE = /^\s{0,8}(`{3,20}|~{3,20})(?![^`]*`)/
const QUOTATION = /^\s{0,3}>/
const INDENTED = /^(?: {4}|\t)/
const INLINE_CODE = /`[^`]*`/g

/** The special tokens with which DeepSeek and Kimi models delimit calls. A server takes them out when it parses one. */
const TOKEN = /<\/?[｜|]{1,2}\s?(?:DSML\s?[｜|]|tool[▁_]call)/
const TOKEN_ON_OWN_LINE = new RegExp(`^ {0,3}${TOKEN.source}`, 'm')
const TOKEN_OF_CALL = /[｜|]\s?(?:invoke name|tool[▁_]call[▁_]begin)/

/** The openings of a call in the XML forms that models learn. Each captures the tool's name. */
const XML_CALLS = [
  /<(?:\w{1,20}:)?(?:invoke|function|tool|tool_call|tool_use) name=["']([\w.:-]{1,100})["']/g,
  /<function=([\w.:-]{1,100})>/g,
  /<(?:tool_call|function_call|tool_use)>\s{0,20}(?:\{\s{0,20}"name":\s?"|<(?:tool_)?name>)?([\w.:-]{1,100})/g,
  /<([\w-]{1,100})>\s{0,20}<\w/g,
]
/** This form is a call whatever tool it names. */
const XML_CALL_WITH_PARAMETER =
  /<(?:\w{1,20}:)?(?:invoke name|function)=[^<>]{1,100}>\s{0,20}<(?:\w{1,20}:)?parameter[ =]/
const CLOSING_TAG = /<\/[^<>]{1,120}>$/

const LISTED_CALL = /^- ([\w.:-]{1,128})\(.*\)( (?:ok|exit -?\d+|timed out|failed|refused)[^()]*)?$/
const LISTED_ID = /\bid (\S+)/

/**
 * A model stops once it has made a call, so leaked markup runs to the end of the reply, or is how the reply starts.
 * Markup in a code block, a quotation or the middle of an explanation is talk.
 */
export function leaksCall(text: string, atLimit: boolean, names: CallNames): boolean {
  if (!text.includes('<')) return false
  const said = unquoted(text).join('\n').trim()
  const onOwnLine = TOKEN_ON_OWN_LINE.test(said)
  if (onOwnLine && TOKEN_OF_CALL.test(said)) return true
  if (said.endsWith('>') && (onOwnLine || said.split(TOKEN, 3).length > 2)) return true
  if (!atLimit && !said.startsWith('<') && !CLOSING_TAG.test(said)) return false
  if (XML_CALL_WITH_PARAMETER.test(said)) return true
  return XML_CALLS.some((form) => said.matchAll(form).some(([, tool = '']) => names.hasTool(tool)))
}

/**
 * Whether the text imitates an offload placeholder. A model may quote one, or list the calls that it has made, so a
 * listed call counts only if it is not one of the session's, or if the reply is nothing but a placeholder.
 */
export function narratesCall(text: string, names: CallNames): boolean {
  const lines = unquoted(text)
    .map((line) => line.trim())
    .filter(Boolean)
  if (lines[0]?.startsWith(PLACEHOLDER_START)) return true
  const listed = lines.map((line) => LISTED_CALL.exec(line)).filter((call) => call !== null)
  const ids = listed.flatMap(([, , ending = '']) => LISTED_ID.exec(ending)?.[1] ?? [])
  if (ids.length > 0) return ids.some((id) => !names.hasCall(id) && !names.hasCall(id.replace(/[.,;]$/, '')))
  const title = lines.findLastIndex((line) => line.startsWith(PLACEHOLDER_START))
  if (title >= 0 && (title === lines.length - 1 || listed.length > 0)) return true
  return listed.length > 0 && listed.length === lines.length && listed.every(([, tool = '']) => names.hasTool(tool))
}

/** The lines of a Markdown text, with a mark in place of its code and quotations. */
function unquoted(text: string): string[] {
  let fence: string | undefined
  let inMarkup = false
  return text.split('\n').map((line) => {
    const [, marks] = FENCE.exec(line) ?? []
    // Indented lines are a code block, unless they are nested in a tag.
    const indented = INDENTED.test(line)
    if (!indented) inMarkup = line.trimEnd().endsWith('>')
    const quoted = fence !== undefined || marks !== undefined || QUOTATION.test(line) || (indented && !inMarkup)
    if (fence === undefined) fence = marks
    else if (marks?.startsWith(fence)) fence = undefined
    return quoted ? '…' : line.replace(INLINE_CODE, '…')
  })
}
