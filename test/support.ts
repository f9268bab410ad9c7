import offload from 'dsh-lean-loop/offload'
import policy from 'dsh-lean-loop/policy'
import replies from 'dsh-lean-loop/replies'
import { onTestFinished, vi } from 'vitest'

/** Offload settings under which a few steps are enough for a flush. */
export const EAGER = { missPriceRatio: 1, retainUnits: 1, minUnitChars: 0, flushChars: 0, flushEverySteps: 1 }

/** Mounts every plugin, and returns what removes them again. */
export async function mountPlugins(ctx, config = {}) {
  const fibers = [
    await ctx.plugin(policy, config.policy),
    await ctx.plugin(offload, config.offload),
    await ctx.plugin(replies),
  ]
  return () => Promise.all(fibers.map((fiber) => fiber.dispose()))
}

/** Collects what is written with `console.error` until the running test ends. */
export function captureStderr() {
  const lines = []
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => lines.push(String(line)))
  onTestFinished(() => spy.mockRestore())
  return lines
}

export const eventsOf = (session) => session.snapshotEvents?.() ?? session.events
