/**
 * What stands in the view for released units.
 *
 * A placeholder says less of a call the further back it lies: for the newest, its line and much of what the model said;
 * then, once, its line and a few words; and for the oldest only a count and the files. A flush that reaches back to an
 * old placeholder writes it afresh, together with its neighbours, so placeholders take bounded room however long the
 * session runs. `recall_context` finds any call by search.
 */
import { type History, type LoggedCall, type Notice, oneLine, type Reply, readsFile } from '@dsh-lean-loop/core'
import { callLines, shortPath, usualLine } from './call-lines.ts'
import { earlierCalls, placeholderNotice, saidLine } from './messages.ts'
import { type Contents, releasesOf } from './releases.ts'

/** The calls this far back keep their lines whenever their placeholder is written afresh, */
const RECENT_CALLS = 30
/** and those this far back get one when they are first released. */
const LISTED_CALLS = 60
const SAID_CHARS = { recent: 800, listed: 100 }
const SUMMARY = { tools: 6, files: 8, nameChars: 40, typicalChars: 250 }

/** How much a placeholder that is written now says of each reply. */
export interface Detail {
  isRecent(reply: Reply): boolean
  isListed(reply: Reply): boolean
}

export function detailOf(history: History): Detail {
  const [recent, listed] = [stepOfCallsAgo(history, RECENT_CALLS), stepOfCallsAgo(history, LISTED_CALLS)]
  const releases = releasesOf(history)
  return {
    isRecent: ({ index }) => index >= recent,
    isListed: (reply) => reply.index >= recent || (reply.index >= listed && !releases.has(reply)),
  }
}

function stepOfCallsAgo({ entries }: History, count: number): number {
  let calls = 0
  const last = entries.findLast((entry) => {
    if (entry.type === 'reply') calls += entry.reply.calls.length
    return calls >= count
  })
  return last?.type === 'reply' ? last.reply.index : 0
}

/** The placeholders of one flush. They are written together, so that their lines tell all their calls apart. */
export function placeholders(all: readonly Contents[], detail: Detail): Notice[] {
  const { isListed } = detail
  const lines = callLines(all.flatMap(({ replies }) => callsOf(replies.filter(isListed))))
  return all.map(({ replies, chars }) => {
    const earlier = callsOf(replies.filter((reply) => !isListed(reply)))
    const body = replies
      .filter(isListed)
      .flatMap((reply) => [...reply.calls.flatMap((call) => lines.get(call) ?? []), ...said(reply, detail)])
    return placeholderNotice(callsOf(replies).length, chars, earlier.length > 0 ? [summary(earlier), ...body] : body)
  })
}

/** The text in place of one result, whose call is still in view. */
export const stub = (call: LoggedCall, chars: number): string => placeholderNotice(1, chars, [usualLine(call)]).text

/** About what a placeholder costs before it lists anything, and with its line for the oldest calls. */
export function frameChars(summarises: boolean): number {
  return EMPTY_CHARS + (summarises ? SUMMARY.typicalChars : 0)
}

const EMPTY_CHARS = placeholderNotice(10, 10_000, []).text.length

/** About what some replies add to a placeholder. */
export function listedChars(replies: readonly Reply[], detail: Detail): number {
  const listed = replies.slice(replies.findLastIndex((reply) => !detail.isListed(reply)) + 1)
  const lines = listed.flatMap((reply) => [...reply.calls.map(usualLine), ...said(reply, detail)])
  return lines.reduce((sum, line) => sum + line.length + 1, 0)
}

const callsOf = (replies: readonly Reply[]): LoggedCall[] => replies.flatMap(({ calls }) => calls)

/** A conclusion or a list of options comes last, so the end of a long text gets most of the room. */
function said(reply: Reply, detail: Detail): string[] {
  const { recent, listed } = SAID_CHARS
  const line = detail.isRecent(reply)
    ? oneLine(reply.text, recent, recent >> 2)
    : oneLine(reply.text, listed, listed - 1)
  return line ? [saidLine(line)] : []
}

function summary(calls: readonly LoggedCall[]): string {
  const tools = [...Map.groupBy(calls, ({ name }) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, SUMMARY.tools)
    .map(([name, { length }]) => `${length} ${oneLine(name, SUMMARY.nameChars)}`)
  const newestFiles = (some: readonly LoggedCall[]) =>
    [...new Set(some.flatMap(({ meaning }) => meaning.paths).reverse())].slice(0, SUMMARY.files).map(shortPath)
  const succeeded = calls.filter(({ answer }) => answer?.result.status === 'ok')
  const changed = newestFiles(succeeded.filter(({ meaning }) => meaning.effect === 'edit'))
  return earlierCalls(calls.length, tools, changed, changed.length > 0 ? [] : newestFiles(succeeded.filter(readsFile)))
}
