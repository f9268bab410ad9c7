import { formatLines, type Refusal } from '@dsh-lean-loop/core'
import type { Loss } from './content-loss.ts'

/** The tools that the advice may name. */
export interface Tools {
  readonly read?: string
  readonly edit?: string
}

const OR_DELETE = 'If the old content is meant to go, delete the file first.'

export function contentLoss(path: string, loss: Loss, tools: Tools): Refusal {
  const lines = `${loss.lines.length} line(s) of ${path} (within ${formatLines(loss.lines)})`
  const view = `View those lines${tools.read ? ` with ${tools.read}` : ''}`
  if (loss.kind === 'unseen') {
    return {
      code: 'CONTENT_LOSS',
      message: `This write drops ${lines} that are not in your context.`,
      nextAction: `${view}, then make the change again. ${OR_DELETE}`,
      retryable: true,
    }
  }
  const stand = loss.kind === 'omission' ? 'an omission comment' : 'a marker from a tool result'
  const edit = tools.edit ? `, or change only the part that differs with ${tools.edit}` : ''
  return {
    code: 'CONTENT_LOSS',
    message: `This change puts ${stand}, ${JSON.stringify(loss.stand)}, in place of ${lines}. Nothing expands it.`,
    nextAction: `${view} and include them in full${edit}. ${OR_DELETE}`,
    retryable: false,
  }
}

export const fileRewrite = (path: string, repeated: number, editTool: string): Refusal => ({
  code: 'FILE_REWRITE',
  message: `${Math.floor(repeated * 100)}% of this write repeats what ${path} already held.`,
  nextAction: `Use ${editTool} to change only the lines that differ.`,
  retryable: false,
})
