/** What DSH's tools write into their results. */
import { parseRefusal, parseUnreadable } from '../refusal.ts'
import type { Result } from '../types.ts'
import { textOf } from './messages.ts'
import { isShell } from './tool-names.ts'
import type { Block, ExecutionResult } from './types.ts'

/** Status markers are the last lines of a result, so no more than this is searched. */
const TAIL_CHARS = 400
const EXIT = /\[(?:exit code:|Command finished with exit code|shell exited: code) (-?\d+)\]\s*$/
const KILLED = /\[(?:shell )?killed by signal: \w+\]\s*$/
const TIMEOUT = /^\[(?:(?:timed out|still running) after (\d+)ms|Command timed out)/m
const PERSISTENT_TIMEOUT = 'Your command timed out after'
const NOT_RUN = /^Error: (?:the user rejected|tool call aborted before dispatch|approval for )/
const UNREAD_CODES = new Set(['FS_NOT_OBSERVED', 'FS_STALE_VERSION'])
/** How such an error ends, also where it has been passed on without its code. */
const UNREAD_ADVICE = 'read the file, then retry'
const MISMATCH_CODE = /^FS_(?:NOT_FOUND|NOT_REGULAR_FILE|NOT_TEXT|EDIT_NOT_FOUND|AMBIGUOUS_EDIT|PATCH_MISMATCH)$/
const MALFORMED_CODE = /^(?:INVALID_ARGS|PATCH_SYNTAX)$/
/** What the host's own tools throw, without a code, for arguments that fit their schema and still make no sense. */
const INVALID_VALUE =
  /^Error: (?:invalid \w{1,20}: expected a |old_string and new_string must differ$|\w{1,20} must be (?:a non-empty string|a positive integer|less than or equal to \d+)$)/
const NO_FINDING =
  /^(?:No (?:files|matches|results) found\.?|\(no (?:new )?output\)|\[(?:exit code:|status:|Command finished) .*\]|)$/
const CLIPPED = /\(line truncated to \d+ chars\)|\[output truncated; |<response clipped>/
const SPILL_PATH = /; full output: [^\]\n]{1,500}\]/g
const PATCH_STOPPED = /^Patch stopped after (\d+) of \d+ operations\./m

export function toResult(tool: string, blocks: readonly Block[], isError: boolean, errorCode = ''): Result {
  const text = textOf(blocks)
  if (isError) {
    const refusal = parseRefusal(text)
    const needsRead = UNREAD_CODES.has(errorCode) || text.endsWith(UNREAD_ADVICE)
    const status = refusal || NOT_RUN.test(text) ? 'refused' : 'failed'
    const malformed = MALFORMED_CODE.test(errorCode) || (!tool.startsWith('mcp__') && INVALID_VALUE.test(text))
    return {
      text,
      status,
      refusal,
      needsRead,
      malformed,
      mismatch: MISMATCH_CODE.test(errorCode),
      unreadable: parseUnreadable(text),
    }
  }
  const stopped = tool === 'apply_patch' && PATCH_STOPPED.exec(text)
  if (stopped) return { text, status: 'failed', partial: stopped[1] !== '0', needsRead: false }
  const tail = isShell(tool) ? text.slice(-TAIL_CHARS) : ''
  const timeout = TIMEOUT.exec(tail)
  if (timeout || (tail && text.startsWith(PERSISTENT_TIMEOUT))) {
    return { text, status: 'timeout', timeoutMs: Number(timeout?.[1] ?? 0), needsRead: false }
  }
  const exitCode = Number(EXIT.exec(tail)?.[1] ?? 0)
  if (exitCode !== 0) return { text, status: 'exit', exitCode, needsRead: false }
  const attachments = blocks.some(isAttachment) ? blocks.filter(isAttachment) : undefined
  return { text, status: KILLED.test(tail) ? 'failed' : 'ok', attachments, needsRead: false }
}

const isAttachment = ({ type }: Block): boolean => type !== 'text'

export const fromExecution = (tool: string, { content, isError, error }: ExecutionResult): Result =>
  toResult(tool, content, isError, error?.info?.code)

/** Whether a search or command had nothing to show, however it ended. */
export const foundNothing = ({ text }: Result): boolean =>
  text.length < TAIL_CHARS && text.split('\n').every((line) => NO_FINDING.test(line))

/** Whether the tool itself has left out part of its output. */
export const isClipped = ({ text }: Result): boolean => CLIPPED.test(text)

/** The file that holds the whole of a long output has a new name each time. */
export const withoutSpillPaths = (text: string): string => text.replace(SPILL_PATH, ']')

/** The lines that a `read` showed, and the length of the file if the result gives it. */
export function linesRead({ text }: Result): { first: number; last: number; total?: number } | undefined {
  const first = /^<content>\n(\d+): /m.exec(text)?.[1]
  const footer = /(?:Showing lines \d+-(\d+)(?: of (\d+))?|End of file - total (\d+) lines)[^\n]*\n<\/content>$/
  const [, last, length, end] = footer.exec(text.slice(-TAIL_CHARS)) ?? []
  if (!first || !(last ?? end) || text.includes('Full formatted result stored at')) return undefined
  const total = length ?? end
  return { first: Number(first), last: Number(last ?? end), total: total ? Number(total) : undefined }
}
