import { blocksOf, type History, type LoggedCall, type ToolOutput, textOf, type ViewNode } from '@dsh-lean-loop/core'
import type { z } from 'zod'
import { usualLine, valuesOf } from './call-lines.ts'
import { morePages, NOTHING_ASKED, noMatch, noSuchCall, PLACES, pastTheEnd, RECALL_TOOL, record } from './messages.ts'
import { isPlaceholder } from './releases.ts'
import { type Place, search } from './search.ts'

/** Under the size at which the host spills a result to a file. */
const PAGE_BYTES = 30_000

/** Answers `recall_context` from the log. Models fill arguments that they do not mean with empty text. */
export function recall(request: z.output<typeof RECALL_TOOL.input>, history: History): ToolOutput {
  const [id, query, offset] = [request.call_id?.trim(), request.query?.trim(), request.offset ?? 0]
  const call = id ? history.call(id) : undefined
  if (id && !call?.answer) throw new Error(noSuchCall(id))
  if (query) {
    const found = call
      ? search(placesOf(call), query, { offset, perPlace: Infinity })
      : search(placesOutOfView(history), query, { offset })
    return { text: found ?? noMatch(call !== undefined) }
  }
  if (!call?.answer) throw new Error(NOTHING_ASKED)
  return page(record(call, call.answer.result.text), offset, call.answer.node)
}

/** Images come with the first page. */
function page(text: string, offset: number, { message }: ViewNode): ToolOutput {
  if (offset >= text.length) throw new Error(pastTheEnd(text.length))
  const end = offset + new TextEncoder().encodeInto(text.slice(offset), new Uint8Array(PAGE_BYTES)).read
  return {
    text: text.slice(offset, end).toWellFormed() + (end < text.length ? morePages(end, text.length) : ''),
    images: offset === 0 ? blocksOf(message).filter(({ type }) => type === 'image') : [],
  }
}

const placesOf = (call: LoggedCall): Place[] => [resultOf(call), argumentsOf(call), saidBeside(call.reply)]

/** All that was released, folded, pruned or summarised, the newest first. A recall only holds copies of the rest. */
function placesOutOfView({ entries }: History): Place[] {
  const removed = entries.flatMap((entry) => (entry.type === 'rewrite' ? entry.removed : []))
  const isOwn = ({ name }: LoggedCall) => name !== RECALL_TOOL.name
  return removed
    .sort((a, b) => b.seq - a.seq)
    .flatMap((node) => {
      const { role, reply, call, message } = node
      if (reply) return [...reply.calls.filter(isOwn).map(argumentsOf), saidBeside(reply)]
      if (call) return node === call.answer?.node && isOwn(call) ? resultOf(call) : []
      return role === 'user' && !isPlaceholder(node)
        ? { text: textOf(message.content), label: () => PLACES.message }
        : []
    })
}

const resultOf = (call: LoggedCall): Place => ({
  text: call.answer?.result.text ?? '',
  label: () => PLACES.result(usualLine(call)),
})

const argumentsOf = (call: LoggedCall): Place => ({
  text: valuesOf(call)
    .map(([, value]) => value)
    .join('\n'),
  label: () => PLACES.arguments(usualLine(call)),
})

const saidBeside = ({ text, calls }: LoggedCall['reply']): Place => ({
  text,
  label: () => PLACES.said(calls[0]?.handle),
})
