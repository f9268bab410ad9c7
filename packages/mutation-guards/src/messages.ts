import { formatCount, formatLines, type Notice, oneLine, type Refusal } from '@dsh-lean-loop/core'
import type { Casualty } from './copies/keeper.ts'
import type { Loss } from './judge/content-loss.ts'

export const RETRY_TOOL = 'retry_failed_write'
export const ADVICE_SOURCE = 'loop-write-advice'
export const COPY_SOURCE = 'loop-file-copy'

const QUOTED_CHARS = 80
const FILES_NAMED = 5

/** The ways on that this agent has. */
export interface Means {
  readonly read?: string
  readonly edit?: string
  readonly shell?: string
  /** The id with which `retry_failed_write` redoes the call. */
  readonly retryId?: string
}

export interface FileLoss {
  readonly path: string
  readonly loss: Loss
  readonly isEdit: boolean
  /** Whether only the shell can show the lines. */
  readonly needsShell: boolean
  /** Whether an overwrite would keep a copy. */
  readonly copied: boolean
}

const STAND_INS = { omission: 'an omission comment', marker: 'a marker from a tool result' }

function describe({ path, loss }: FileLoss): string {
  const count = formatCount(loss.dropped.length)
  const lines = `${count} ${count === '1' ? 'line' : 'lines'} of ${path} (within ${formatLines(loss.dropped)})`
  if (!('line' in loss)) {
    if (loss.kind === 'unseen') return `drops content that is not in your context: ${lines}`
    return loss.kind === 'empty'
      ? `leaves the file empty, dropping ${lines}`
      : `replaces ${path}, which is too large for you to have seen`
  }
  const quoted = JSON.stringify(oneLine(loss.line.text, QUOTED_CHARS))
  if (loss.kind === 'numbers') return `saves a reader's line numbers, as in ${quoted}, into ${lines}`
  return `puts ${STAND_INS[loss.kind]}, ${quoted}, in place of ${lines}, and nothing expands it`
}

const describeAll = (losses: readonly FileLoss[]): string => {
  const more = losses.length > FILES_NAMED ? `, and loses content in ${losses.length - FILES_NAMED} more places` : ''
  return `This change ${losses.slice(0, FILES_NAMED).map(describe).join('; it ')}${more}.`
}

/** The next action is the one for the first loss. */
export const contentLoss = (losses: readonly [FileLoss, ...FileLoss[]], means: Means): Refusal => ({
  code: 'CONTENT_LOSS',
  message: describeAll(losses),
  nextAction: wayOn(
    losses[0],
    means,
    losses.every(({ copied }) => copied),
  ),
  retryable: losses[0].loss.kind === 'unseen' || (!('line' in losses[0].loss) && means.retryId !== undefined),
})

function wayOn({ path, loss, isEdit, needsShell }: FileLoss, { read, edit, shell, retryId }: Means, copied: boolean) {
  const overwrite =
    retryId &&
    `call ${RETRY_TOOL}(${JSON.stringify({ call_id: retryId, overwrite: true })})${copied ? ', which keeps a copy' : ''}`
  const truncate = shell && `run \`${emptyCommand(shell, path)}\` with ${shell}`
  const reader = needsShell ? shell : read
  const view = reader && `View those lines with ${reader}${needsShell ? ', up to 20 KB at a time' : ''}`

  switch (loss.kind) {
    case 'unseen': {
      const first = view ? `${view}, then redo the change.` : ELSEWHERE
      return overwrite ? `${first} If they are meant to go unread, ${overwrite}.` : first
    }
    case 'huge':
      return overwrite ? `If all of it is meant to go, ${overwrite}. Otherwise write to a new path.` : ELSEWHERE
    case 'empty':
      return `Make the change with the content that the file should hold.${(overwrite ?? truncate) ? ` If it is meant to be empty, ${overwrite ?? truncate}.` : ''}`
    case 'numbers':
      return `Make the change without the line numbers${edit && !isEdit ? `, using ${edit} for only the lines that differ` : ''}.`
    default:
      return edit
        ? `Use ${edit} on only the lines that should change or go, and put no such line in their place.`
        : `${view ?? 'Keep those lines'}, then make the change with them written out in full.`
  }
}

const ELSEWHERE = 'Write to a new path instead.'

export const fileRewrite = (path: string, repeated: number, editTool: string): Refusal => ({
  code: 'FILE_REWRITE',
  message: `${Math.floor(repeated * 100)}% of this write repeats what ${path} already held.`,
  nextAction: `Use ${editTool} to change only the lines that differ.`,
  retryable: false,
})

export const rewriteAdvice = ({ code, message }: Refusal, editTool: string): Notice => ({
  source: ADVICE_SOURCE,
  code,
  summary: 'An edit would have done',
  text: `${message} It is saved. Next time, use ${editTool} to change only the lines that differ.`,
})

export const lossAdvice = (losses: readonly FileLoss[]): Notice => ({
  source: ADVICE_SOURCE,
  code: 'CONTENT_LOSS',
  summary: 'A write dropped content',
  text: `${describeAll(losses)} It has been made: check that this is what you meant.`,
})

/** The report reads each line's file, fate and copy back from the log, so the start of a line is a stored format. */
export const CASUALTY_LINE = /^("(?:[^"\\\n]|\\.)*") was (emptied|gutted|replaced|overwritten)\b[^.\n]*\. (A copy)?/gm

const FATES: Record<Casualty['damage'], string> = {
  emptied: 'emptied by that call',
  gutted: 'gutted by that call: over half of it is gone',
  replaced: 'replaced by that call, and lost lines that it held',
  overwritten: 'overwritten',
}

/** `name` gives a file's path as the user would type it. */
export function casualtyNotice(
  casualties: readonly Casualty[],
  name: (path: string) => string,
  shell?: string,
): Notice {
  const lines = casualties.map(({ path, damage, copy, isCredential }, index) => {
    const fate = `${JSON.stringify(name(path))} was ${FATES[damage]}.`
    if (!copy)
      return `${fate} ${isCredential ? 'No copy is kept of a credential file' : 'No copy could be saved'}. If that was not meant, tell the user.`
    if (!shell || damage === 'overwritten' || index >= FILES_NAMED)
      return `${fate} A copy is kept, which the user can restore with /lean undo.`
    return `${fate} A copy is kept. If that was not meant, do not retype the file: run \`${copyCommand(shell, copy, path)}\` with ${shell}.`
  })
  return { source: COPY_SOURCE, summary: 'A file lost content', text: lines.join('\n') }
}

const copyCommand = (shell: string, from: string, to: string): string =>
  shell === 'pwsh'
    ? `Copy-Item -LiteralPath ${quote(shell, from)} -Destination ${quote(shell, to)}`
    : `cp ${quote(shell, from)} ${quote(shell, to)}`

const emptyCommand = (shell: string, path: string): string =>
  shell === 'pwsh' ? `Clear-Content -LiteralPath ${quote(shell, path)}` : `: > ${quote(shell, path)}`

/** PowerShell takes curly single quotes for plain ones. */
const quote = (shell: string, word: string): string =>
  `'${shell === 'pwsh' ? word.replace(/['‘’‚‛]/g, '$&$&') : word.replaceAll("'", String.raw`'\''`)}'`
