import { definePlugin, type Hooks, perTurn } from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { GUIDANCE, SOURCES, stepReminder } from './messages.ts'
import { attachNoProgress } from './no-progress/attach.ts'
import { CODES } from './report.ts'
import { attachShellSize } from './shell-size/attach.ts'

export { Config, keys, runtimeKeys } from './config.ts'

export default definePlugin({
  name: 'convergence-policy',
  inject: ['tools', 'systemPrompt'],
  Config,
  codes: CODES,
  advice: Object.values(SOURCES),
  setup(hooks, { enabled, softStepBudget, runtimePolicy }) {
    if (!enabled) return
    hooks.guidance(GUIDANCE)
    if (runtimePolicy.mode !== 'off') {
      attachShellSize(hooks, runtimePolicy)
      attachNoProgress(hooks, runtimePolicy)
    }
    attachReminder(hooks, softStepBudget)
  },
})

function attachReminder(hooks: Hooks, softStepBudget: number): void {
  const turnOf = perTurn(() => ({ reminded: false }))
  hooks.beforeStep((step, agent) => {
    const turn = turnOf(agent)
    if (turn.reminded || step.number <= softStepBudget || !agent.history.rulesOn) return undefined
    turn.reminded = true
    return stepReminder(step.number - 1)
  })
}
