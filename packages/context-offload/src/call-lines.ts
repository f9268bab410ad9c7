/** One line for each call in a placeholder. It holds nothing from a result, and no argument can leave its line. */
import { commandsOf, type LoggedCall, oneLine, remember } from '@dsh-lean-loop/core'
import { callLine, NAME_CHARS } from './messages.ts'

const VALUE_CHARS = 56
const PATH_CHARS = 40
const PATH_KEY = /path$|^workdir$/
const ARGUMENTS_SHOWN = 6
/** How much of a value is shown ahead of the place where it starts to differ from another call's. */
const LEAD_IN_CHARS = 16
/** Content, remarks and limits. They are shown only when nothing else tells two calls apart. */
const PAYLOADS = new Set('content file_text justification new_str new_string old_str old_string timeoutMs'.split(' '))

type Shown = readonly [key: string, value: string]

const usualLines = new WeakMap<LoggedCall, string>()

/** A call's line, as long as no other call looks the same. */
export const usualLine = (call: LoggedCall): string => remember(usualLines, call, () => lineOf(call, brief(call)))

/** The lines of some calls. Where the usual ones would not tell calls apart, each also shows what sets it apart. */
export function callLines(calls: readonly LoggedCall[]): Map<LoggedCall, string> {
  const lines = new Map<LoggedCall, string>()
  for (const alike of Map.groupBy(calls, (call) => call.name + JSON.stringify(brief(call))).values()) {
    // In sorted order, the call that shares the longest start with another is its neighbour.
    const distinct = [...Map.groupBy(alike, ({ raw }) => raw)].sort(([a], [b]) => (a < b ? -1 : 1))
    for (const [index, [, same]] of distinct.entries()) {
      const neighbours = [distinct[index - 1], distinct[index + 1]].flatMap((each) => each?.[1][0] ?? [])
      for (const call of same) {
        const apart = neighbours.map((other) => difference(call, other))
        lines.set(
          call,
          lineOf(call, [...brief(call), ...new Map(apart.flat().map((each) => [`${each}`, each])).values()]),
        )
      }
    }
  }
  return lines
}

const lineOf = (call: LoggedCall, shown: readonly Shown[]): string =>
  callLine(
    call,
    oneLine(call.name, NAME_CHARS),
    shown.map(([key, value]) => `${oneLine(key, VALUE_CHARS)}=${value}`).join(', '),
  )

function brief(call: LoggedCall): Shown[] {
  const shown = valuesOf(call)
    .filter(([key]) => !PAYLOADS.has(key))
    .slice(0, ARGUMENTS_SHOWN)
    .map(([key, value]): Shown => [key, PATH_KEY.test(key) ? shortPath(value) : oneLine(value, VALUE_CHARS)])
  const written = heredocFiles(call).join(' ')
  return written ? [...shown, ['writes', oneLine(written, VALUE_CHARS, 0)]] : shown
}

/** The end of a path, from a folder's name on where that fits. */
export function shortPath(path: string): string {
  const end = oneLine(path, PATH_CHARS, 0)
  return end.startsWith('…') ? end.replace(/^…[^/\\]*(?=[/\\].)/, '…') : end
}

/** The first argument in which a call differs from another, from just before the place where it does. */
function difference(call: LoggedCall, other: LoggedCall): Shown[] {
  const others = new Map(valuesOf(other))
  const [key, value] = valuesOf(call).find(([name, text]) => others.get(name) !== text) ?? []
  if (key === undefined || value === undefined) return []
  const rival = others.get(key) ?? ''
  let at = 0
  while (at < value.length && value[at] === rival[at]) at++
  const start = Math.max(0, at - LEAD_IN_CHARS)
  return [[key, (start > 0 ? '…' : '') + oneLine(value.slice(start), VALUE_CHARS, VALUE_CHARS - 1)]]
}

/** Each argument as text. Arguments that are no JSON object are one value. */
export function valuesOf({ input, raw }: LoggedCall): Shown[] {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return [['input', raw]]
  return Object.entries(input).map(([key, value]) => [key, typeof value === 'string' ? value : toJson(value)])
}

function toJson(value: unknown): string {
  try {
    return JSON.stringify(value)
  } catch {
    // Arguments can nest deeper than the stack.
    return '…'
  }
}

const heredocFiles = (call: LoggedCall): string[] =>
  call.raw.includes('<<')
    ? commandsOf(call).flatMap(({ heredoc, program, args, outputs }) => {
        if (heredoc === undefined) return []
        const files = program === 'tee' ? args.filter((arg) => !arg.startsWith('-')) : outputs.map(({ path }) => path)
        return files.filter((file) => !file.startsWith('/dev/'))
      })
    : []
