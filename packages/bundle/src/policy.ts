import convergencePolicy, * as convergence from '@dsh-lean-loop/convergence-policy'
import { section, withConfig } from '@dsh-lean-loop/core'
import failureRecovery, * as recovery from '@dsh-lean-loop/failure-recovery'
import mutationGuards, * as guards from '@dsh-lean-loop/mutation-guards'
import softToolRequirements, * as requirements from '@dsh-lean-loop/soft-tool-requirements'

export { SoftToolRequirementManager, type ToolRequirement } from '@dsh-lean-loop/soft-tool-requirements'

/** The `convergence` config: every key of the four plugins. */
export const Config = section({
  ...convergence.keys,
  ...recovery.keys,
  runtimePolicy: section({ ...convergence.runtimeKeys, ...recovery.runtimeKeys }),
  ...guards.keys,
  ...requirements.keys,
})

/** The four policy plugins, with no loop. */
export default withConfig({
  name: 'dsh-lean-loop/policy',
  inject: ['tools', 'systemPrompt'],
  Config,
  async apply(ctx, config) {
    const { enabled, softStepBudget, recoverFailedWrites, runtimePolicy, fileMutationPolicy, softToolRequirement } =
      config
    const { recoveryAttemptLimit, minLargeWriteBytes, ...rules } = runtimePolicy
    await Promise.all([
      ctx.plugin(convergencePolicy, { enabled, softStepBudget, runtimePolicy: rules }),
      ctx.plugin(softToolRequirements, { enabled, softToolRequirement }),
      ctx.plugin(mutationGuards, { enabled, fileMutationPolicy }),
      ctx.plugin(failureRecovery, {
        enabled,
        recoverFailedWrites,
        runtimePolicy: { recoveryAttemptLimit, minLargeWriteBytes },
      }),
    ])
  },
})
