import { describeIssues, isShell } from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { Call, HostFacts, Recording, Step } from '../recording.ts'
import { ROUTES } from '../rules.ts'
import { runawayIn } from './faulty-replies.ts'
import { checkLimit } from './limits.ts'
import { parseJson } from './parse-json.ts'

/** DSH's headless profile, on a model with a window of a million tokens. */
const STOCK_HOST: HostFacts = { headChars: 31_000, mergesUserTurns: false, summaryThreshold: 800_000 }
/** Its file tools, which the agent would have had whether or not it called them. */
const STOCK_TOOLS = new Map(['read', 'write', 'edit'].map((name) => [name, []]))
/** DSH would have moved the rest of a longer result to a file. */
const MAX_RESULT_CHARS = 50_000
/** Codex heads each result with lines that differ every time. DSH has none. */
const CODEX_STAMPS = /^(?:Chunk ID|Wall time).*\n/gm

const words = z.string().nullish()

const RecordedCall = z.object({
  name: z.string().min(1),
  args: z.record(z.string(), z.unknown()),
  result: z.string(),
  isError: z.boolean().nullish(),
})

const RecordedStep = z.object({
  text: words,
  reasoning: words,
  // Seconds would pass for 1970, and keep every cache warm.
  time: z.number().min(1e11, 'expected milliseconds since 1970').nullish(),
  calls: z.array(RecordedCall),
})

const Trajectory = z.object({
  id: z.string(),
  turns: z.array(z.object({ user: words, steps: z.array(RecordedStep) })),
})

/** Reads a run of any coding agent, as DSH would have presented it. */
export function parseTrajectory(text: string): Recording {
  const { data, error } = Trajectory.safeParse(parseJson(text))
  if (error) throw new Error(`it is not a trajectory: ${describeIssues(new z.ZodError(error.issues.slice(0, 3)))}`)

  const steps: Step[] = []
  const unanswered: string[] = []
  for (const [turn, { user, steps: recorded }] of data.turns.entries()) {
    if (user) unanswered.push(user)
    for (const step of recorded) {
      checkLimit('steps', steps.length + 1)
      checkLimit('calls in one step', step.calls.length)
      steps.push({
        number: steps.length + 1,
        turn,
        route: ROUTES.deepseek,
        host: STOCK_HOST,
        prompts: unanswered.splice(0).map((text) => ({ text, source: 'user' })),
        time: step.time ?? undefined,
        reasoning: step.reasoning ?? '',
        text: step.text ?? '',
        calls: step.calls.map(toCall),
      })
    }
  }
  return { id: data.id, tools: STOCK_TOOLS, steps, recoveries: steps.flatMap((step, index) => runawayIn(index, step)) }
}

function toCall({ name, args, result, isError }: z.output<typeof RecordedCall>): Call {
  const text = result.replace(CODEX_STAMPS, '')
  return {
    name,
    arguments: JSON.stringify(args),
    // Of a command's output, DSH keeps the end.
    result: isShell(name) ? text.slice(-MAX_RESULT_CHARS) : text.slice(0, MAX_RESULT_CHARS),
    // In DSH a command that exits with an error is an ordinary result.
    isError: isError === true && !isShell(name),
  }
}
