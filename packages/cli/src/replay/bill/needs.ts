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

/** A need that nothing in the stock view met is left out: the model had it from elsewhere. */
export function needsOf(exchanges: readonly Exchange[]): Map<Step, Needs> {
  const needs = new Map<Step, Needs>()
  const view = new StockView()
  let due: Due[] = []
  for (const { step, summary, prompts, reply, results } of exchanges) {
    if (step.summary && summary) view.summarise(step.summary.through, summary)
    for (const prompt of prompts) view.add(step.number, prompt)
    const used = namesIn(step.calls.flatMap(({ arguments: raw }) => stringsIn(parseArguments(raw))).join(' '))
    needs.set(step, {
      quotes: step.calls.flatMap((call) => view.needForLine(longestReplacedLine(call))),
      names: [...used].flatMap((name) => view.needForName(name)),
      due,
    })
    view.add(step.number, reply, used.union(namesIn(`${step.reasoning} ${step.text}`)))
    for (const result of results) view.add(step.number, result)
    due = results.map((result, index) => dueIn(result, step.calls[index] as Call))
  }
  return needs
}

/** What the model saw when the recording was made. */
class StockView {
  #shown: { step: number; message: Sent }[] = []
  readonly #sourceOfName = new Map<string, Sent>()

  add(step: number, message: Sent, names = namesIn(message.text)): void {
    this.#shown.push({ step, message })
    for (const name of names) this.#sourceOfName.set(name, message)
  }

  summarise(through: number, summary: Sent): void {
    this.#shown = this.#shown.filter(({ step }) => step > through)
    const kept = new Set(this.#shown.map(({ message }) => message))
    for (const [name, source] of this.#sourceOfName) if (!kept.has(source)) this.#sourceOfName.delete(name)
    this.add(through, summary)
  }

  needForName(name: string): Need[] {
    const source = this.#sourceOfName.get(name)
    return source ? [{ spellings: [name], source }] : []
  }

  needForLine(line: string): Need[] {
    if (line.length < MIN_QUOTE_CHARS) return []
    const spellings = [...new Set([line, JSON.stringify(line).slice(1, -1)])]
    const source = this.#shown.findLast(({ message }) => holds(message, spellings))?.message
    return source ? [{ spellings, source }] : []
  }
}

export const holds = ({ text }: Sent, spellings: readonly string[]): boolean =>
  spellings.some((spelling) => text.includes(spelling))

const namesIn = (text: string) => new Set(text.match(LONG_WORD)?.filter((word) => MADE_UP.test(word)))

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

function longestReplacedLine({ name, arguments: raw }: Call): string {
  const replaced = name === 'edit' && Object(parseArguments(raw)).old_string
  const lines = typeof replaced === 'string' ? replaced.split('\n').map((line) => line.trim()) : []
  return lines.reduce((longest, line) => (line.length > longest.length ? line : longest), '')
}
