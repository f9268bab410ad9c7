import { type Agent, definePlugin, perTurn } from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { SoftToolRequirementManager } from './manager.ts'
import { reminder, toolRequired } from './messages.ts'
import { CODES } from './report.ts'
import { Requirements, type ToolRequirement } from './requirements.ts'

export { Config, keys } from './config.ts'
export { SoftToolRequirementManager, type ToolRequirement }

export default definePlugin({
  name: 'soft-tool-requirements',
  inject: ['tools'],
  Config,
  codes: CODES,
  advice: [reminder([]).source],
  setup(hooks, { enabled, softToolRequirement: policy }, ctx) {
    if (!enabled || !policy.enabled) return
    const requirementsOf = perTurn(() => new Requirements(policy))

    function add(agent: Agent, requirement: ToolRequirement): () => void {
      if (!agent.tool(requirement.toolName)) throw new Error(`This agent has no tool named "${requirement.toolName}".`)
      return requirementsOf(agent).add(requirement)
    }

    function remind(agent: Agent, again: boolean) {
      const due = agent.history.rulesOn ? requirementsOf(agent).remind({ again }) : []
      return due.length > 0 ? reminder(due) : undefined
    }

    hooks.onDispose(
      SoftToolRequirementManager.serve(ctx, (sessionId, requirement) => {
        const agent = hooks.agentOf(sessionId)
        return agent && add(agent, requirement)
      }),
    )

    hooks.command({
      name: 'require',
      description: 'Have the agent call a tool before it changes anything in this or the next turn',
      hint: '<tool> [reason]',
      run(input, agent) {
        const [toolName] = input.split(/\s/, 1)
        if (!toolName) throw new Error('Name a tool: /require <tool> [reason]')
        add(agent, { toolName, reason: input.slice(toolName.length).trim() })
        return `The agent will be steered to call ${toolName}${agent.history.rulesOn ? '' : ', but only after /lean on'}.`
      },
    })

    hooks.beforeStep((_step, agent) => remind(agent, false))
    hooks.beforeTurnEnd((agent) => remind(agent, true))

    hooks.beforeCall((call, agent) => {
      const requirement = requirementsOf(agent).detourFrom(call)
      return requirement && { refusal: toolRequired(requirement), enforce: true }
    })

    hooks.afterCall((call, result, agent) => {
      if (result.status === 'ok') requirementsOf(agent).meet(call.name)
    })
  },
})
