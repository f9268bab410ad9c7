import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import { assertSameHost, containLoad, type Plugin, type Section, section, warn } from '@dsh-lean-loop/core'
import { loopKeys, reportPolicyFault } from '@dsh-lean-loop/loop-replacement'
import policy from './policy.ts'
import { isWebRow, mountWebUi } from './web.ts'

export { SoftToolRequirementManager, type ToolRequirement } from './policy.ts'

export const Config: Section<{ loop: Section<typeof loopKeys>; convergence: typeof policy.Config }> = section({
  loop: section(loopKeys),
  convergence: policy.Config,
})

/** One official loop and the policy, for a standalone host. */
const leanLoop: Plugin<typeof Config> = {
  name: 'dsh-lean-loop',
  inject: AgentLoop.inject,
  Config,
  async apply(ctx, input) {
    if (isWebRow(ctx)) {
      return containLoad(
        ctx,
        () => mountWebUi(ctx),
        (error) => warn(`the web UI is not loaded. ${error}`),
      )
    }
    assertSameHost(ctx)
    if (ctx.get('agentLoop', false)) {
      throw new Error(
        'dsh-lean-loop brings an agent loop, and this host has one already. Mount dsh-lean-loop/policy instead.',
      )
    }
    const { loop, convergence } = Config.parse(input)
    await ctx.plugin(policy, convergence).await().catch(reportPolicyFault)
    await ctx.plugin(AgentLoop, { agents: [], ...loop })
  },
}

export default leanLoop
