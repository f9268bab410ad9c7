import {
  type Agent,
  EDIT_TOOLS,
  isShell,
  type LiveCall,
  type Notice,
  READ_TOOLS,
  type Refusal,
} from '@dsh-lean-loop/core'
import type { Policy } from '../config.ts'
import { isCredentialFile } from '../copies/credentials.ts'
import {
  contentLoss,
  type FileLoss,
  fileRewrite,
  lossAdvice,
  type Means,
  RETRY_TOOL,
  rewriteAdvice,
} from '../messages.ts'
import type { Loss } from './content-loss.ts'
import type { Finding } from './judge.ts'
import { isRetry } from './knowledge.ts'

/** The `read` tool shows no more of a line than counts as all of it up to this length. */
const READABLE_LINE_CHARS = 3000
/** The hardest to get past comes first, since its way on is the one that is advised. */
const ORDER: readonly Loss['kind'][] = ['numbers', 'marker', 'omission', 'huge', 'empty', 'unseen']

/** What follows from the findings about one call: a refusal, or advice for after it has run. */
export function verdictOn(
  findings: readonly Finding[],
  call: LiveCall,
  agent: Agent,
  policy: Policy,
): { refusal?: Refusal; advice?: Notice } {
  // A stand-in is never what the model meant.
  const [loss, ...more] = findings
    .flatMap(lossIn)
    .filter(({ loss }) => !call.overwrite || 'line' in loss)
    .sort(byOrder)
  if (loss && policy.contentLoss === 'enforce') return { refusal: contentLoss([loss, ...more], meansOf(call, agent)) }

  const { change, repeated } = findings.find((finding) => finding.repeated) ?? {}
  const edit = repeated && agent.tool(...EDIT_TOOLS)
  const rewrite = change && edit && fileRewrite(change.path, repeated, edit)
  if (rewrite && policy.mode === 'enforce') return { refusal: rewrite }
  if (loss) return { advice: lossAdvice([loss, ...more]) }
  return rewrite ? { advice: rewriteAdvice(rewrite, edit) } : {}
}

function lossIn({ change, file, loss, unreadable }: Finding): FileLoss[] {
  if (!loss) return []
  const needsShell = unreadable || loss.dropped.some(({ text }) => text.length > READABLE_LINE_CHARS)
  const copied = loss.kind !== 'huge' && !isCredentialFile(file.id)
  const needsShellToWrite = unreadable === true && !change.byShell
  return [{ path: change.path, loss, needsShell, needsShellToWrite, copied }]
}

const byOrder = (a: FileLoss, b: FileLoss): number => ORDER.indexOf(a.loss.kind) - ORDER.indexOf(b.loss.kind)

function meansOf(call: LiveCall, agent: Agent): Means {
  const { history } = agent
  // Only the model's own calls can be retried.
  const retryable = agent.tool(RETRY_TOOL) && (!call.parentId || isRetry(call, history))
  return {
    read: agent.tool(...READ_TOOLS),
    edit: agent.tool(...EDIT_TOOLS),
    shell: agent.tool(...READ_TOOLS.filter(isShell)),
    retryId: retryable ? (history.pending(call.parentId ?? call.id)?.handle ?? call.id) : undefined,
  }
}
