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
  /** Whether only the shell can show the lines. */
  readonly needsShell: boolean
  /** Whether the change is a file tool's, and the host may want a read first that the file's encoding rules out. */
  readonly needsShellToWrite: boolean
  /** Whether an overwrite would keep a copy. */
  readonly copied: boolean
}

function describe({ path, loss }: FileLoss): string {
  const count = formatCount(loss.dropped.length)
  const lines = `${count} ${count === '1' ? 'line' : 'lines'} of ${path} (within ${formatLines(loss.dropped)})`
  const quoted = 'line' in loss && JSON.stringify(oneLine(loss.line.text, QUOTED_CHARS))
  return {
    unseen: `drops content that is not in your context: ${lines}`,
    empty: `leaves the file empty, dropping ${lines}`,
    huge: `replaces ${path}, which is too large for you to have seen`,
    numbers: `saves a reader's line numbers, as in ${quoted}, into ${lines}`,
    omission: `puts an omission comment, ${quoted}, in place of ${lines}, and nothing expands it`,
    marker: `puts a marker from a tool result, ${quoted}, in place of ${lines}, and nothing expands it`,
  }[loss.kind]
}

const describeAll = (losses: readonly FileLoss[]): string => {
  const more = losses.length > FILES_NAMED ? `, and loses content in ${losses.length - FILES_NAMED} more places` : ''
  return `This change ${losses.slice(0, FILES_NAMED).map(describe).join('; it ')}${more}.`
}

/** The next action is the one for the first loss. */
export function contentLoss(losses: readonly [FileLoss, ...FileLoss[]], means: Means): Refusal {
  const [first] = losses
  const retry = `call ${RETRY_TOOL}(${JSON.stringify({ call_id: means.retryId, overwrite: true })})`
  const overwrite = means.retryId && (losses.every(({ copied }) => copied) ? `${retry}, which keeps a copy` : retry)
  const mayPassAsItIs = first.loss.kind === 'unseen' || (Boolean(overwrite) && !('line' in first.loss))
  return {
    code: 'CONTENT_LOSS',
    message: describeAll(losses),
    nextAction: wayOn(first, means, overwrite),
    retryable: mayPassAsItIs && !(first.needsShellToWrite && means.shell),
  }
}

function wayOn(
  { path, loss, needsShell, needsShellToWrite }: FileLoss,
  { read, edit, shell }: Means,
  overwrite?: string,
): string {
  const reader = needsShell ? shell : read
  const view = reader && `View those lines with ${reader}${needsShell ? ', up to 20 KB at a time' : ''}`
  const elsewhere = 'Write to a new path instead.'
  const unless = (meant: string, how: string | undefined) => (how ? ` If ${meant}, ${how}.` : '')

  if (needsShellToWrite && shell) {
    return `The file is not UTF-8, so the file tools cannot read it. ${view}, then make the change with ${shell} too.`
  }
  switch (loss.kind) {
    case 'unseen':
      return (view ? `${view}, then redo the change.` : elsewhere) + unless('they are meant to go unread', overwrite)
    case 'huge':
      return elsewhere + unless('all of it is meant to go', overwrite)
    case 'empty': {
      const how = overwrite ?? (shell && `run \`${emptyCommand(shell, path)}\` with ${shell}`)
      return `Make the change with the content that the file should hold.${unless('it is meant to be empty', how)}`
    }
    case 'numbers':
      return `Make the change without the line numbers${edit ? `, using ${edit} for only the lines that differ` : ''}.`
    default:
      return edit
        ? `Use ${edit} on only the lines that should change or go, and put no such line in their place.`
        : `${view ?? 'Keep those lines'}, then make the change with them written out in full.`
  }
}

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
  gutted: 'gutted by that call: much of it is gone',
  replaced: 'replaced by that call, and lost content that it held',
  overwritten: 'overwritten',
}

/** `name` gives a file's path as the user would type it. */
export function casualtyNotice(
  casualties: readonly Casualty[],
  name: (path: string) => string,
  shell?: string,
): Notice {
  const lines = casualties.map(
    (casualty) => `${JSON.stringify(name(casualty.path))} was ${FATES[casualty.damage]}. ${remedy(casualty, shell)}`,
  )
  return { source: COPY_SOURCE, summary: 'A file lost content', text: lines.join('\n') }
}

function remedy({ path, damage, copy, reachable, isCredential }: Casualty, shell?: string): string {
  const noCopy = isCredential ? 'No copy is kept of a credential file' : 'No copy could be saved'
  if (!copy) return `${noCopy}. If that was not meant, tell the user.`
  if (!shell || damage === 'overwritten') return 'A copy is kept, which the user can restore with /lean undo.'
  if (!reachable)
    return 'A copy is kept. If that was not meant, do not retype the file: ask the user to run /lean undo.'
  return `A copy is kept. If that was not meant, do not retype the file: run \`${copyCommand(shell, copy, path)}\` with ${shell}.`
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
