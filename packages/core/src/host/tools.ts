/** The host's registry of tools. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolOutput } from '../types.ts'
import { required } from './context.ts'
import type { Dispose, Execution, HostAgent, Services } from './types.ts'

/** On a host with `setRoot`, `get` finds only what the model can call itself. The private `registered` finds the rest. */
type Registry = Services['tools'] & { setRoot?: unknown; registered?: Services['tools']['get'] }

const OUTPUT = {
  schema: {
    type: 'object',
    properties: { text: { type: 'string' }, images: { type: 'array', items: { type: 'object' } } },
    required: ['text'],
  },
  render: (_args: unknown, { text, images = [] }: ToolOutput) => [{ type: 'text', text }, ...images],
}

export const addTool = (
  ctx: Context,
  schema: object,
  execute: (args: unknown, exec: Execution) => Promise<ToolOutput>,
): Dispose => required(ctx, 'tools').register({ ...schema, output: OUTPUT, execute })

/** The tool that a call of this name would run, be it the model's call or a program's. */
export function findTool(agent: HostAgent, name: string): ReturnType<Registry['get']> {
  const tools = registryOf(agent)
  try {
    return tools.registered?.(name, agent) ?? tools.get(name, agent)
  } catch {
    // A scope whose root registry is not loaded can run no tool.
    return undefined
  }
}

/** In code mode on a host that cannot say which tools a program has, the answer is yes. */
export function hasTool(agent: HostAgent, name: string): boolean {
  if (findTool(agent, name)) return true
  const { setRoot, registered } = registryOf(agent)
  return Boolean(setRoot && !registered && findTool(agent, 'run_code'))
}

/** A shell that starts afresh for each call takes a `workdir`. */
export const isPersistentShell = (agent: HostAgent, name: string): boolean =>
  !('workdir' in (findTool(agent, name)?.parameters.properties ?? {}))

export const registryOf = (agent: HostAgent): Registry => required(agent.ctx, 'tools')
