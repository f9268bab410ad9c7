import type { Notice, Refusal } from '@dsh-lean-loop/core'
import type { Stall } from './progress.ts'
import type { Oversize } from './shell-size.ts'

export const GUIDANCE = `Working efficiently:
- Batch independent reads and searches in one reply; keep calls that depend on each other in order.
- Compute with existing tools, or with a saved script run by its path, never with a long inline script.
- When the task calls for a file, choose its path before producing long content, and create it with the file tool if you have one.
- Change part of a file with an edit that matches one place, instead of sending the whole file again.
- Clean up the processes and temporary files that you started.
None of this is a reason to write or change anything when you were asked only to read or explain.`

export const stepReminder = (steps: number): Notice => ({
  source: 'loop-step-reminder',
  summary: `Checkpoint after ${steps} steps`,
  text: `Checkpoint after ${steps} steps. No step limit applies, and this is no signal to stop. Check what is settled and what is still open, reuse the results you have, and carry on until the task is done.`,
})

export const LAST_REQUEST: Notice = {
  source: 'loop-no-progress',
  summary: 'Refusals ignored: last request',
  text: 'Your last calls were refused because they make no progress. Tell the user now what blocks you, what you tried and what you need. If you make such a call again, this turn is stopped.',
}

export const stopReason = (refusals: number): string =>
  `NO_PROGRESS: dsh-lean-loop stopped this turn because the model kept making calls that bring nothing new, through ${refusals} refusals. Send a message to go on; /lean shows the refusals and /lean off lifts them.`

export function noProgress(stall: Stall, tool: string): Refusal {
  const refuse = (message: string, nextAction: string): Refusal => ({
    code: 'NO_PROGRESS',
    message,
    nextAction,
    retryable: false,
  })
  switch (stall.kind) {
    case 'print':
      return refuse(
        `The last ${stall.count} calls only printed text that you wrote yourself.`,
        'Take the next real step of the task, or give your answer in a plain reply.',
      )
    case 'lap':
      return refuse(
        'These lines are already in your context, and the file has not changed.',
        'Work from the lines that you have.',
      )
    case 'repeat':
      return refuse(
        `This call gave the same result ${stall.count} times, and nothing has changed since.`,
        tool === 'job_output'
          ? 'Call job_output with wait: true to block until the job ends.'
          : AFTER_REPEAT[stall.status],
      )
  }
}

const CHANGE_CAUSE =
  'Fix what causes that error, or let time pass if it may go by itself; otherwise tell the user what blocks you.'

const AFTER_REPEAT = {
  ok: 'Go on from the result that you have; if you are waiting for it to change, let time pass before you check again.',
  timeout: 'Give it a longer timeout, or split the work.',
  exit: CHANGE_CAUSE,
  failed: CHANGE_CAUSE,
  refused: 'Take the step that the earlier refusal named.',
}

export function tooLarge({ part, bytes, limit }: Oversize, fileTool: string | undefined): Refusal {
  return {
    code: 'SHELL_PAYLOAD_TOO_LARGE',
    message: `The ${part} is ${bytes} bytes; the limit is ${limit}.`,
    nextAction: fileTool
      ? `Save the content as a file with ${fileTool}; if it is a script, run it by its path.`
      : 'Have the shell save the script as a file (a heredoc or here-string), then run it by its path.',
    retryable: false,
  }
}
