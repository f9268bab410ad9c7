/** The host's registry of tools. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolOutput } from '../types.ts'
import { required } from './context.ts'
import type { Dispose, Execution, HostAgent } from './types.ts'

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

export const hasTool = (agent: HostAgent, name: string): boolean => definitionOf(agent, name) !== undefined

/** A shell that starts afresh for each call takes a `workdir`. */
export const isPersistentShell = (agent: HostAgent, name: string): boolean =>
  !('workdir' in (definitionOf(agent, name)?.parameters.properties ?? {}))

const definitionOf = (agent: HostAgent, name: string) => required(agent.ctx, 'tools').get(name, agent)
