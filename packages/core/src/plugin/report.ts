import type { Context } from '@deepseek-ai/cordis'
import { summarise } from '../calls/call.ts'
import { runningAgent } from '../host/context.ts'
import type { Session } from '../host/types.ts'
import { follow } from '../session/follow.ts'
import type { Call, Entry, Intervention, LoggedCall, Report, Sentence } from '../types.ts'
import { historyOf } from './agent.ts'
import { activeMounts } from './mounts.ts'

/** For a code whose plugin is not mounted any more. */
const UNDECLARED: Record<Finding['kind'], Sentence | undefined> = {
  refused: { en: 'A rule refused this call.', zh: '此调用被规则拒绝。' },
  flagged: undefined,
  stopped: undefined,
}
const STOP_CODE = /^[A-Z][A-Z_]+(?=:)/

interface Finding extends Omit<Intervention, 'what'> {
  readonly kind: 'refused' | 'flagged' | 'stopped'
  readonly code: string
}

/** What the plugins that act for a session have done in it. */
export function reportOn(ctx: Context, session: Session): Report {
  const history = historyOf(ctx, session)
  const mounts = activeMounts(ctx, runningAgent(ctx, session.id))
  const parts = mounts.flatMap((mount) => mount.report?.(session) ?? [])
  const findings = findingsOf(history).all.flatMap((finding) => {
    const { code, kind } = finding
    const what = mounts.map(({ codes }) => codes?.[code]?.[kind]).find(Boolean) ?? UNDECLARED[kind]
    return what ? { ...finding, what } : []
  })
  return {
    rulesOn: history.rulesOn,
    interventions: [...findings, ...parts.flatMap((part) => part.interventions ?? [])].sort(inOrder),
    savings: parts.find((part) => part.savings)?.savings,
  }
}

/** A stop is the last thing to happen in its step. */
const inOrder = (a: Intervention, b: Intervention): number =>
  a.step - b.step || Number(a.kind === 'stopped') - Number(b.kind === 'stopped')

/** A call as an intervention names it. */
export const callLabel = (call: Call | LoggedCall): NonNullable<Intervention['call']> => ({
  id: 'handle' in call ? call.handle : call.id,
  summary: summarise(call),
})

/** The refusals, notices and stopped turns in the log that carry a code. */
class Findings {
  readonly all: Finding[] = []
  #step = 0

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#step = entry.reply.index
    else if (entry.type === 'notice') this.#add('flagged', entry.notice.code, entry.notice.text, entry.call)
    else if (entry.type === 'turnEnd') this.#add('stopped', STOP_CODE.exec(entry.error ?? '')?.[0], entry.error)
    else if ('result' in entry)
      this.#add('refused', entry.result.refusal?.code, entry.result.refusal?.message, entry.call)
  }

  #add(kind: Finding['kind'], code: string | undefined, detail: string | undefined, call?: Call): void {
    if (code) this.all.push({ kind, step: this.#step, code, detail, call: call && callLabel(call) })
  }
}

const findingsOf = follow(() => new Findings())
