import type { Context } from '@deepseek-ai/cordis'
import type { Command } from '../types.ts'
import { required } from './context.ts'
import type { Dispose, HostAgent } from './types.ts'

export interface HostCommand extends Omit<Command, 'run'> {
  run(input: string, agent: HostAgent): string | Promise<string>
}

/** Registers a slash command whenever the profile has a `commands` service. */
export function addCommand(ctx: Context, { name, description, hint, run }: HostCommand): Dispose {
  const handler = async ({ agent, rawInput }: { agent: HostAgent; rawInput: string }) => {
    try {
      return { kind: 'success', text: await run(rawInput.trim(), agent) }
    } catch (error) {
      return { kind: 'error', text: error instanceof Error ? error.message : String(error) }
    }
  }
  let unregister: Dispose | undefined
  const fiber = ctx.inject(['commands'], (scoped) => {
    unregister = required(scoped, 'commands').register({ name, description, input: { hint }, handler })
  })
  return () => {
    // A fiber unloads later, and the next mount may want the name at once.
    unregister?.()
    return fiber.dispose()
  }
}
