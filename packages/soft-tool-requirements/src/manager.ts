import type { Context } from '@deepseek-ai/cordis'
import { describeIssues, rootOf } from '@dsh-lean-loop/core'
import { z } from 'zod'
import type { ToolRequirement } from './requirements.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    softToolRequirements: SoftToolRequirementManager
  }
}

/** Adds a requirement and returns what withdraws it, or returns nothing for a session that is not this mount's. */
type Mount = (sessionId: string, requirement: ToolRequirement) => (() => void) | undefined

const SERVICE = 'softToolRequirements'
const Requirement = z.object({ toolName: z.string().min(1), reason: z.string().optional() })

/** The `softToolRequirements` service. */
export class SoftToolRequirementManager {
  // Cordis hands services out behind proxies, which `#` fields do not pass through.
  private readonly mounts = new Set<Mount>()
  private unprovide?: () => unknown

  /** The service lives at the root for as long as any mount does, so presets and agents share its one name. */
  static serve(ctx: Context, mount: Mount): () => void {
    const root = rootOf(ctx)
    const manager: SoftToolRequirementManager = root.get(SERVICE, false) ?? new SoftToolRequirementManager()
    manager.unprovide ??= root.provide(SERVICE, manager)
    manager.mounts.add(mount)
    return () => {
      manager.mounts.delete(mount)
      if (manager.mounts.size === 0) manager.unprovide?.()
    }
  }

  /**
   * Requires a call of a tool before the end of the session's current turn, or of its next one if the agent is idle.
   * @returns A function that withdraws the requirement.
   * @throws If the agent does not have the tool, or the plugin is not mounted for it.
   */
  addRequirement(session: { readonly id: string }, requirement: ToolRequirement): () => void {
    const parsed = Requirement.safeParse(requirement)
    if (!parsed.success) throw new TypeError(`invalid requirement: ${describeIssues(parsed.error)}`)
    for (const mount of this.mounts) {
      const withdraw = mount(session.id, parsed.data)
      if (withdraw) return withdraw
    }
    throw new Error(`session ${session.id} has no running agent with soft tool requirements turned on`)
  }
}
