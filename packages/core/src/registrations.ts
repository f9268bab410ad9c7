/** Gives the host a plugin's tools and slash commands. */
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { Agent } from './agent.ts'
import { describeIssues } from './config.ts'
import { required } from './host/context.ts'
import { fromExecution } from './host/results.ts'
import { runNested } from './host/run-nested.ts'
import type { Block, Dispose, Execution, HostAgent } from './host/types.ts'
import type { Args, Result } from './types.ts'

export interface ToolContext {
  readonly agent: Agent
  /** Runs another tool through the whole pipeline, as part of this call. */
  run(name: string, args: Args): Promise<Result>
}

export interface ToolOutput {
  readonly text: string
  readonly images?: readonly Block[]
}

export interface Tool<Input> {
  readonly name: string
  readonly description: string
  readonly input: z.ZodType<Input>
  /** What it throws becomes the tool error. */
  execute(input: Input, context: ToolContext): ToolOutput | Promise<ToolOutput>
}

export interface Command {
  readonly name: string
  readonly description: string
  readonly hint: string
  /** Returns the answer for the user. What it throws is shown as the command's error. */
  run(input: string, agent: Agent, host: HostAgent): string
}

const OUTPUT = {
  schema: {
    type: 'object',
    properties: { text: { type: 'string' }, images: { type: 'array', items: { type: 'object' } } },
    required: ['text'],
  },
  render: (_args: unknown, { text, images = [] }: ToolOutput) => [{ type: 'text', text }, ...images],
}

/** What the model is sent of a tool, in every request. */
export function toolSchema({ name, description, input }: Omit<Tool<unknown>, 'execute'>) {
  const { properties, required } = z.toJSONSchema(input, { io: 'input' })
  return { name, description, parameters: { type: 'object', properties, ...(required && { required }) } }
}

export function registerTool<Input>(ctx: Context, tool: Tool<Input>): Dispose {
  return required(ctx, 'tools').register({
    ...toolSchema(tool),
    output: OUTPUT,
    async execute(args: unknown, exec: Execution) {
      const host = exec.agent
      if (!host) throw new Error(`${tool.name} works only inside an agent's session`)
      const input = tool.input.safeParse(args)
      if (!input.success) throw new Error(`invalid arguments: ${describeIssues(input.error)}`)
      return tool.execute(input.data, {
        agent: Agent.of(host),
        run: async (name, nestedArgs) => fromExecution(name, await runNested(host, exec, name, nestedArgs)),
      })
    },
  })
}

/** Registers the command whenever the profile has a `commands` service. */
export function registerCommand(ctx: Context, { name, description, hint, run }: Command): Dispose {
  const handler = ({ agent, rawInput }: { agent: HostAgent; rawInput: string }) => {
    try {
      return { kind: 'success', text: run(rawInput.trim(), Agent.of(agent), agent) }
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
