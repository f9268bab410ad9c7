import { definePlugin, perAgent } from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { copiesFolders } from './copies/paths.ts'
import { Store } from './copies/store.ts'
import { undo } from './copies/undo.ts'
import { Guard } from './guard.ts'
import { CODES, report } from './report.ts'

export { Config, keys } from './config.ts'

export default definePlugin({
  name: 'mutation-guards',
  inject: ['tools'],
  Config,
  codes: CODES,
  setup(hooks, { enabled, fileMutationPolicy: policy }) {
    if (!enabled || policy.mode === 'off') return
    const store = new Store(...copiesFolders())
    const guardOf = perAgent((agent) => new Guard(agent, policy, store))

    hooks.beforeCall((call, agent) => guardOf(agent).beforeCall(call), { first: true, always: true })
    hooks.afterCall((call, result, agent) => guardOf(agent).advise(call, result))
    hooks.afterCall((call, result, agent) => guardOf(agent).afterCall(call, result))
    hooks.report(report)
    hooks.subcommand({
      name: 'undo',
      description: 'Restore a file that lost content',
      hint: '[path]',
      run: (input, agent) => undo(input, agent, store),
    })
  },
})
