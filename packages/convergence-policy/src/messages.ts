import { formatCount, isShell, JOB_OUTPUT_TOOL, type Notice, type Refusal } from '@dsh-lean-loop/core'
import type { Certainty } from './no-progress/certain.ts'
import type { Finding } from './no-progress/tracker.ts'
import type { Oversize } from './shell-size/oversize.ts'

export const NO_PROGRESS = 'NO_PROGRESS'
export const TOO_LARGE = 'SHELL_PAYLOAD_TOO_LARGE'
export const SOURCES = { reminder: 'loop-step-reminder', noProgress: 'loop-no-progress' }
/** The failure-recovery plugin's tool, which an agent may have. */
export const RETRY_TOOL = 'retry_failed_write'

export const GUIDANCE = `Working efficiently:
- Batch independent reads and searches in one reply; keep calls that depend on each other in order.
- Compute with existing tools, or with a saved script run by its path, never with a long inline script.
- When the task calls for a file, choose its path before producing long content, and create it with the file tool if you have one.
- Change part of a file with an edit that matches one place, instead of sending the whole file again.
- Clean up the processes and temporary files that you started.
None of this is a reason to write or change anything when you were asked only to read or explain.`

export const stepReminder = (steps: number): Notice => ({
  source: SOURCES.reminder,
  summary: `Checkpoint after ${steps} steps`,
  text: `Checkpoint after ${steps} steps. No step limit applies, and this is no signal to stop. Check what is settled and what is still open, reuse the results you have, and carry on until the task is done.`,
})

// No progress

const NEXT_STEP = 'Take the next real step of the task, or give your answer in a plain reply.'
const USE_LINES = 'Work from the lines that you have.'

const REFUSALS: Record<Certainty, Omit<Refusal, 'code'>> = {
  malformed: {
    message: 'Not run: these arguments were invalid before, and still are.',
    nextAction: 'Send the call with the arguments that the earlier error asks for.',
    retryable: false,
  },
  print: {
    message: 'Not run: like the calls before it, this one does nothing, or only prints text that you wrote.',
    nextAction: NEXT_STEP,
    retryable: false,
  },
  lap: {
    message: 'Not run: these lines are in your context, and the file has not changed.',
    nextAction: USE_LINES,
    retryable: false,
  },
  read: {
    message: 'Not run: you have the result of this read, and nothing at that path has changed.',
    nextAction: 'Go on from that result; if it was an error, use a path and lines that exist.',
    retryable: false,
  },
  edit: {
    message: 'Not run: this edit has failed before, and the file has not changed.',
    nextAction: 'Copy the text to replace exactly from the file, with enough lines around it to match one place.',
    retryable: false,
  },
  unread: {
    message: 'Not run: this change has just been turned down, because you have not read the file as it is now.',
    nextAction: 'Read the file first; then the same change can go through.',
    retryable: true,
  },
  'quick failure': {
    message: 'Not run: this command has just failed the same way each time, and nothing has happened since.',
    nextAction: 'Fix the cause that its error names; if that may pass by itself, put `sleep 5;` before the command.',
    retryable: true,
  },
}

export const noProgress = (certainty: Certainty): Refusal => ({ code: NO_PROGRESS, ...REFUSALS[certainty] })

const notice = (summary: string, text: string): Notice => ({
  source: SOURCES.noProgress,
  code: NO_PROGRESS,
  summary,
  text: `${NO_PROGRESS}: ${text}`,
})

export function stallNotice(finding: Finding): Notice {
  if (finding.run.outcome.result.status === 'refused') {
    return notice('refused again', 'This call was refused like those before it. Take the step that the refusal names.')
  }
  return notice('nothing new', `This call ran, ${whatCameOfIt(finding)}. ${wayOn(finding)}`)
}

function whatCameOfIt({ kind, count, row, run }: Finding): string {
  if (kind === 'lap') return 'but its lines were in your context already'
  if (kind === 'print') return `but the last ${count} calls only printed text that you wrote`
  const outcome = run.outcome.failed ? 'failure' : 'result'
  if (kind === 'same answer') return `and ${count} different calls in a row have now had this same ${outcome}`
  return `and has now had the same ${outcome} ${count} times${row === 'timings differ' ? ', apart from timings' : ''}`
}

function wayOn({ kind, row, towardStop, run: { tool, effect, outcome, work } }: Finding): string {
  if (kind === 'lap') return USE_LINES
  if (effect === 'print') return NEXT_STEP
  if (kind === 'same answer')
    return 'The cause is not in what you are varying: look for it elsewhere, or tell the user what blocks you.'
  if (row === 'waits') return 'Check that what you are waiting for is still under way; if it is, keep waiting.'
  if (outcome.result.status === 'timeout') return 'Give it a longer timeout, or split the work.'
  if (row !== 'looks or fails') {
    // Once repeats count toward the stop, only a call that brings something new lets the model go on with them.
    const goOn = towardStop ? 'check its effect with another call first' : 'carry on'
    const loop = isShell(tool)
      ? 'run the rest in one shell loop'
      : `${goOn}, or use a shell loop if a command can do it`
    return `If you mean to repeat it, ${loop}; if not, go on from this result.`
  }
  if (outcome.failed) return 'Fix its cause, wait if it may pass by itself, or tell the user what blocks you.'
  if (tool === JOB_OUTPUT_TOOL && work === 'running')
    return `To wait for a job that is still running, call ${JOB_OUTPUT_TOOL} with wait: true.`
  return 'Go on from this result; if you expect it to change, wait before you look again.'
}

export const SAME_WORDS = notice(
  'the same words again',
  'Your last replies said the same and did nothing. Take a real step toward the goal, or report it as blocked and say why.',
)

export const LAST_REQUEST: Notice = {
  source: SOURCES.noProgress,
  summary: 'no progress',
  text: 'Your last steps brought nothing new. Tell the user now what blocks you, what you tried and what you need. After one more such step, this turn is stopped.',
}

export const STOP_REASON = `${NO_PROGRESS}: dsh-lean-loop stopped this turn because the model kept repeating steps that bring nothing new, also after it was told so. Send a message to go on. /lean shows those steps, and /lean off lifts the rule.`

// Shell size

const measured = ({ part, size, limit, unit }: Oversize): string =>
  `The ${part} is ${formatCount(size)} ${unit}; the limit is ${formatCount(limit)}.`

/** `reference` is the id by which the retry tool knows the call. */
export function tooLarge(
  oversize: Oversize,
  { fileTool, reference }: { fileTool?: string; reference?: string },
): Refusal {
  const refusal = (nextAction: string) => ({
    code: TOO_LARGE,
    message: measured(oversize),
    nextAction,
    retryable: false,
  })
  if (!fileTool) return refusal('Split it into several commands, each under the limit.')
  if (!reference)
    return refusal(
      `Save the content as a file in the workspace with ${fileTool}; if it is a script, run it by its path.`,
    )
  const retry = JSON.stringify({ call_id: reference, file_path: '<a new file in the workspace>' })
  return refusal(`Call ${RETRY_TOOL}(${retry}) to save it as a script; its result says how to run it.`)
}

export const sizeAdvice = ({ part, size, unit }: Oversize, fileTool: string): Refusal => ({
  code: TOO_LARGE,
  message: `That ${part} was long (${formatCount(size)} ${unit}).`,
  nextAction: `Next time, save long content with ${fileTool}, and run a script by its path: a file can be edited, not sent again.`,
  retryable: true,
})
