import type { Call } from '@dsh-lean-loop/core'

export interface ToolRequirement {
  readonly toolName: string
  /** Shown to the model. */
  readonly reason?: string
}

interface Limits {
  readonly reminderLimit: number
  readonly maxViolations: number
}

interface Open extends ToolRequirement {
  reminders: number
  violations: number
}

const HARMLESS = new Set(['look', 'print', 'ask'])

/** The open requirements of one turn. */
export class Requirements {
  readonly #limits: Limits
  readonly #open = new Set<Open>()

  constructor(limits: Limits) {
    this.#limits = limits
  }

  add(requirement: ToolRequirement): () => void {
    const open = { ...requirement, reminders: 0, violations: 0 }
    this.#open.add(open)
    return () => void this.#open.delete(open)
  }

  /** The requirements to remind the model of now: the new ones, or `again` all that have a reminder left. */
  remind({ again }: { again: boolean }): ToolRequirement[] {
    const limit = Math.min(again ? Infinity : 1, this.#limits.reminderLimit)
    const due = [...this.#open].filter(({ reminders }) => reminders < limit)
    for (const open of due) open.reminders++
    return due
  }

  /** The requirement that `call` is a detour from, if any. A detour counts against each open one. */
  detourFrom(call: Call): ToolRequirement | undefined {
    if (this.#open.size === 0 || call.meaning.carries || HARMLESS.has(call.meaning.effect)) return undefined
    if (this.#open.values().some(({ toolName }) => toolName === call.name)) return undefined
    const { maxViolations } = this.#limits
    const [oldest] = this.#open
    for (const open of this.#open) if (++open.violations >= maxViolations) this.#open.delete(open)
    return maxViolations > 0 ? oldest : undefined
  }

  meet(toolName: string): void {
    for (const open of this.#open) if (open.toolName === toolName) this.#open.delete(open)
  }
}
