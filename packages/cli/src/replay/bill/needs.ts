import { parseArguments } from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { Call, Step } from '../recording.ts'
import type { Sent } from './meter.ts'
import type { Exchange } from './transcript.ts'

/** A line that the model must have had in view to make an edit. */
export interface Need {
  /** The line as a result shows it, and as the JSON of an earlier call does. */
  readonly spellings: readonly string[]
  /** The newest earlier message that shows it. */
  readonly source: Sent
}

/** A shorter line could be anywhere. */
const MIN_LINE_CHARS = 20

const Edit = z.object({ old_string: z.string() })

/** What each step's edits needed. An edit of text that no message ever showed is left out. */
export function needsOf(transcript: readonly Exchange[]): Map<Step, Need[]> {
  const needs = new Map<Step, Need[]>()
  const earlier: Sent[] = []
  for (const { step, prompts, reply, results } of transcript) {
    earlier.push(...(step.summary ? [step.summary] : []), ...prompts)
    const found = step.calls.flatMap((call) => {
      const line = longestReplacedLine(call)
      if (line.length < MIN_LINE_CHARS) return []
      const spellings = [...new Set([line, JSON.stringify(line).slice(1, -1)])]
      const source = earlier.findLast((message) => shows(message, { spellings }))
      return source ? { spellings, source } : []
    })
    needs.set(step, found)
    earlier.push(reply, ...results)
  }
  return needs
}

export const shows = ({ text }: Sent, { spellings }: Pick<Need, 'spellings'>): boolean =>
  spellings.some((line) => text.includes(line))

function longestReplacedLine(call: Call): string {
  const replaced = call.name === 'edit' ? Edit.safeParse(parseArguments(call.arguments)).data?.old_string : undefined
  const lines = (replaced ?? '').split('\n').map((line) => line.trim())
  return lines.reduce((longest, line) => (line.length > longest.length ? line : longest))
}
