import {
  type Agent,
  type Call,
  definePlugin,
  follow,
  perTurn,
  type Refusal,
  shellScript,
  WRITE_TOOLS,
} from '@dsh-lean-loop/core'
import { Config, type RuntimePolicy } from './config.ts'
import { GUIDANCE, LAST_REQUEST, noProgress, stepReminder, stopReason, tooLarge } from './messages.ts'
import { Progress } from './progress.ts'
import { CODES } from './report.ts'
import { findOversize } from './shell-size.ts'

export { Config, keys, runtimeKeys } from './config.ts'

export default definePlugin({
  name: 'convergence-policy',
  inject: ['tools', 'systemPrompt'],
  Config,
  codes: CODES,
  advice: [LAST_REQUEST.source, stepReminder(0).source],
  setup(hooks, { enabled, softStepBudget, runtimePolicy }) {
    if (!enabled) return
    hooks.guidance(GUIDANCE)
    const enforce = runtimePolicy.mode === 'enforce'
    const progressOf = follow(() => new Progress(runtimePolicy))
    const turnOf = perTurn(() => ({ reminded: false }))

    if (runtimePolicy.mode !== 'off') hooks.onRead((file, agent) => progressOf(agent.history).seeFile(file))

    hooks.beforeCall(async (call, agent) => {
      if (runtimePolicy.mode === 'off' || call.parentId) return undefined
      const refusal =
        (await checkProgress(call, agent, progressOf(agent.history))) ?? checkShellSize(call, agent, runtimePolicy)
      return refusal && { refusal, enforce, aboutRepeat: refusal.code === 'NO_PROGRESS' }
    })

    hooks.beforeStep((step, agent) => {
      if (enforce && !step.fromHuman && agent.history.rulesOn) {
        const { due, steps } = progressOf(agent.history).ignored
        if (due) return due === 'stop' ? { stop: stopReason(steps) } : LAST_REQUEST
      }

      const turn = turnOf(agent)
      if (turn.reminded || step.number <= softStepBudget) return undefined
      turn.reminded = true
      return stepReminder(step.number - 1)
    })
  },
})

async function checkProgress(call: Call, agent: Agent, progress: Progress): Promise<Refusal | undefined> {
  const paths = call.meaning.effect === 'look' && progress.isSuspect(call) ? call.files : []
  for (const file of await Promise.all(paths.map((path) => agent.file(path)))) {
    if (file) progress.seeFile(file)
  }
  const stall = progress.judge(call)
  return stall && noProgress(stall, call.name)
}

function checkShellSize(call: Call, agent: Agent, policy: RuntimePolicy): Refusal | undefined {
  const script = shellScript(call)
  if (script === undefined) return undefined
  const fileTool = agent.tool(...WRITE_TOOLS)
  const oversize = findOversize(script, {
    commandBytes: fileTool ? policy.maxShellCommandBytes : Infinity,
    inlineScriptBytes: policy.maxInlineScriptBytes,
  })
  return oversize && tooLarge(oversize, fileTool)
}
