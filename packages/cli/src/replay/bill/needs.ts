/** What each recorded step shows that the model had in view. It is the same under every rule. */
import { parseArguments } from '@dsh-lean-loop/core'
import type { Call, Step } from '../recording.ts'
import { type Due, dueIn } from './due-lines.ts'
import type { Exchange, Sent } from './transcript.ts'

/** Text that a reply could only have copied from an earlier message. */
export interface Need {
  /** As a result shows it, and as the JSON of a call does. */
  readonly spellings: readonly string[]
  /** The newest earlier message that holds it. */
  readonly source: Sent
}

export interface Needs {
  /** For each edit, the longest line that it replaces. */
  readonly quotes: readonly Need[]
  /** The identifiers and file names in the calls. */
  readonly names: readonly Need[]
  /** What the results of the step before had to show. */
  readonly due: readonly Due[]
}

/** A shorter line could be anywhere. */
const MIN_QUOTE_CHARS = 20
const LONG_WORD = /[a-z_][\w-]{7,}/gi
/** What sets a made-up name apart from a word of the language: camelCase, snake_case, a digit inside, two hyphens. */
const MADE_UP = /[a-z][A-Z]|[^_]_[^_]|\d[a-z]|-\w+-/

/** A need that no earlier message met is left out: the model had it from elsewhere. */
export function needsOf(exchanges: readonly Exchange[]): Map<Step, Needs> {
  const needs = new Map<Step, Needs>()
  const earlier: Sent[] = []
  const sourceOfName = new Map<string, Sent>()
  const note = (message: Sent, names = namesIn(message.text)) => {
    earlier.push(message)
    for (const name of names) sourceOfName.set(name, message)
  }

  let due: Due[] = []
  for (const { step, summary, prompts, reply, results } of exchanges) {
    for (const message of summary ? [summary, ...prompts] : prompts) note(message)
    const used = namesIn(step.calls.flatMap(({ arguments: raw }) => stringsIn(parseArguments(raw))).join(' '))
    needs.set(step, {
      quotes: step.calls.flatMap((call) => quoteOf(call, earlier) ?? []),
      names: [...used].flatMap((name) => {
        const source = sourceOfName.get(name)
        return source ? { spellings: [name], source } : []
      }),
      due,
    })
    note(reply, used.union(namesIn(`${step.reasoning} ${step.text}`)))
    for (const result of results) note(result)
    due = results.map((result, index) => dueIn(result, step.calls[index] as Call))
  }
  return needs
}

export const holds = ({ text }: Sent, spellings: readonly string[]): boolean =>
  spellings.some((spelling) => text.includes(spelling))

const namesIn = (text: string) => new Set(text.match(LONG_WORD)?.filter((word) => MADE_UP.test(word)))

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

function quoteOf({ name, arguments: raw }: Call, earlier: readonly Sent[]): Need | undefined {
  const replaced = name === 'edit' && Object(parseArguments(raw)).old_string
  if (typeof replaced !== 'string') return
  const lines = replaced.split('\n').map((line) => line.trim())
  const longest = lines.reduce((a, b) => (b.length > a.length ? b : a))
  if (longest.length < MIN_QUOTE_CHARS) return
  const spellings = [...new Set([longest, JSON.stringify(longest).slice(1, -1)])]
  const source = earlier.findLast((message) => holds(message, spellings))
  return source && { spellings, source }
}
