import { follow, type Hooks } from '@dsh-lean-loop/core'
import type { RuntimePolicy } from '../config.ts'
import { LAST_REQUEST, NO_PROGRESS, noProgress, SAME_WORDS, STOP_REASON, stallNotice } from '../messages.ts'
import { begin, finish } from './attempts.ts'
import { Tracker } from './tracker.ts'

const AFTER_STEP = { 'same words': SAME_WORDS, 'last request': LAST_REQUEST, stop: { stop: STOP_REASON } }

export function attachNoProgress(hooks: Hooks, policy: RuntimePolicy): void {
  const enforce = policy.mode === 'enforce'
  const trackerOf = follow(() => new Tracker(policy))

  hooks.beforeCall(async (call, agent) => {
    if (call.parentId) return undefined
    const prospect = await begin(call, agent)
    const certainty = enforce ? trackerOf(agent.history).refuse(prospect) : undefined
    return certainty && { refusal: noProgress(certainty), enforce }
  })

  hooks.afterCall((call, result, agent) => {
    if (call.parentId || result.refusal?.code === NO_PROGRESS) return undefined
    const attempt = finish(call, result, agent)
    const finding = attempt && trackerOf(agent.history).record(attempt)
    return finding && agent.history.rulesOn ? stallNotice(finding) : undefined
  })

  hooks.beforeStep(({ fromHuman }, { history }) => {
    const due = trackerOf(history).endStep({ enforced: enforce && history.rulesOn })
    return due && history.rulesOn && !fromHuman ? AFTER_STEP[due] : undefined
  })
}
