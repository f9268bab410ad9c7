import { describeIssues, isShell } from '@dsh-lean-loop/core'
import { z } from 'zod'
import { type Call, DEFAULT_CONTEXT_WINDOW, type Recording, type Step } from '../recording.ts'

/** The system prompt and tool schemas of DSH's headless profile. */
const STOCK_HEAD_CHARS = 31_000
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
      steps.push({
        number: steps.length + 1,
        turn,
        prompts: unanswered.splice(0).map((text) => ({ text, source: 'user' })),
        time: step.time ?? undefined,
        reasoning: step.reasoning ?? '',
        text: step.text ?? '',
        calls: step.calls.map(toCall),
      })
    }
  }
  return { id: data.id, headChars: STOCK_HEAD_CHARS, contextWindow: DEFAULT_CONTEXT_WINDOW, tools: [], steps }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error('it is not JSON', { cause })
  }
}

const toCall = ({ name, args, result, isError }: z.output<typeof RecordedCall>): Call => ({
  name,
  arguments: JSON.stringify(args),
  result: result.replace(CODEX_STAMPS, '').slice(0, MAX_RESULT_CHARS),
  // In DSH a command that exits with an error is an ordinary result.
  isError: isError === true && !isShell(name),
})
