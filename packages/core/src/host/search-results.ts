/** How DSH's tools lay out searches, numbered lines and the output of commands. */
import type { Call } from '../types.ts'

/** A line that a search found, or one of the lines around it. */
export interface SearchMatch {
  /** The file's path with a colon. In a list of paths, the folder with its slash. */
  readonly prefix: string
  /** The rest of the line, as the tool printed it. */
  readonly text: string
}

const GREP_MATCH = /^Line \d+: /
const READ_NUMBER = /^(\d{1,9}): ?/
/** As the `grep` tool, `grep -n`, `nl` and `cat -n` number a line. */
const OTHER_NUMBER = /^(?:Line (\d{1,9}): ?| {0,9}(\d{1,9})[:\t-])/
const STATUS_LINE =
  /^(?:\[(?:stderr\]|sandbox|exit code|status: |stopped: |still running|timed out|killed by|Command |shell |output truncated|some output was)|\((?:Omitted \d|Showing \d|Full grep result|The complete result))/

/** The matches in a result of the `grep` tool, which prints each path above its matches. Other lines stay text. */
export function parseGrepResult(lines: readonly string[]): (SearchMatch | string)[] {
  let path: string | undefined
  return lines.flatMap((text, i): (SearchMatch | string)[] => {
    if (path !== undefined && GREP_MATCH.test(text)) return [{ prefix: `${path}:`, text }]
    path = text && !GREP_MATCH.test(text) && GREP_MATCH.test(lines[i + 1] ?? '') ? text : undefined
    return text && path === undefined ? [text] : []
  })
}

/** The number that a tool has put before a line of a file, and the line without it. */
export function splitLineNumber(tool: string, line: string): { number: number; text: string } | undefined {
  const found = (tool === 'read' ? READ_NUMBER : OTHER_NUMBER).exec(line)
  return found ? { number: Number(found[1] ?? found[2]), text: line.slice(found[0].length) } : undefined
}

/** Whether the host wrote the line, to say how a call ended or where the rest of its output is. */
export const isStatusLine = (line: string): boolean => STATUS_LINE.test(line)

/** A command's standard output, and its standard error if it has any. Each has a start and an end of its own. */
export function splitStreams(lines: readonly string[]): (readonly string[])[] {
  const at = lines.indexOf('[stderr]')
  return at < 0 ? [lines] : [lines.slice(0, at), lines.slice(at)]
}

export const isGrepTool = ({ name }: Call): boolean => name === 'grep'

/**
 * Whether the call takes a running command's new output, so that the same call again gives other text. The tools of
 * other plugins are known by ending as `job_output` does.
 */
export const drainsOutput = ({ name }: Call): boolean => /output$|^terminal_(?:read|send)$/i.test(name)

/** The tool's own name, if it belongs to an MCP server. */
export const mcpToolName = ({ name }: Call): string | undefined =>
  name.startsWith('mcp__') ? name.slice(name.lastIndexOf('__') + 2) : undefined
