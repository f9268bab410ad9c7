import { type Entry, follow, type Hooks, shellScript, WRITE_TOOLS } from '@dsh-lean-loop/core'
import { type RuntimePolicy, shellLimitsOf } from '../config.ts'
import { RETRY_TOOL, sizeAdvice, TOO_LARGE, tooLarge } from '../messages.ts'
import { findOversize, findUnstartable } from './oversize.ts'

/** Whether the session has had its one line of advice, also before a restart. */
class Advice {
  given = false

  observe(entry: Entry): void {
    this.given ||= entry.type === 'notice' && entry.notice.code === TOO_LARGE
  }
}

export function attachShellSize(hooks: Hooks, policy: RuntimePolicy): void {
  const limits = shellLimitsOf(policy)
  const adviceOf = follow(() => new Advice())

  hooks.beforeCall((call, agent) => {
    if (call.parentId || shellScript(call) === undefined) return undefined
    // A persistent shell is running already, and is sent the command as text.
    const unstartable = agent.hasPersistentShell(call.name) ? undefined : findUnstartable(call, process.platform)
    const oversize = unstartable ?? findOversize(call, limits)
    if (!oversize) return undefined
    const fileTool = agent.isReadOnly() ? undefined : agent.tool(...WRITE_TOOLS)
    if (!fileTool && !unstartable) return undefined

    if (policy.mode === 'enforce' && (unstartable || limits.enforced)) {
      // The retry tool saves a script with a tool that takes a whole file.
      const retries = agent.tool(RETRY_TOOL) && fileTool !== 'apply_patch'
      const reference = retries ? agent.history.pending(call.id)?.handle : undefined
      return { refusal: tooLarge(oversize, { fileTool, reference }), enforce: true }
    }
    const advice = adviceOf(agent.history)
    if (advice.given || !fileTool) return undefined
    advice.given = true
    return { refusal: sizeAdvice(oversize, fileTool), enforce: false }
  })
}
