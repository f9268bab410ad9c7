import { blocksOf, type History, type ToolOutput } from '@dsh-lean-loop/core'
import { morePages, noSuchCall, pastTheEnd, record } from './messages.ts'

/** Under the size at which the host spills a result to a file. */
const PAGE_BYTES = 30_000

/** One page of a call's original arguments and result, from the log. Images come with the first. */
export function recall(history: History, id: string, offset: number): ToolOutput {
  const call = history.call(id.trim())
  if (!call?.answer) throw new Error(noSuchCall(id))
  const text = record(call, call.answer.result.text)
  if (offset >= text.length) throw new Error(pastTheEnd(text.length))
  const end = offset + new TextEncoder().encodeInto(text.slice(offset), new Uint8Array(PAGE_BYTES)).read
  return {
    text: text.slice(offset, end).toWellFormed() + (end < text.length ? morePages(end, text.length) : ''),
    images: offset === 0 ? blocksOf(call.answer.node.message).filter(({ type }) => type === 'image') : [],
  }
}
