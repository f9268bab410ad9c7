import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import { fromExecution } from '../host/results.ts'
import { runNested } from '../host/run-nested.ts'
import { addTool } from '../host/tools.ts'
import type { Dispose } from '../host/types.ts'
import type { Tool } from '../types.ts'
import { agentOf } from './agent.ts'
import { describeIssues } from './config.ts'

/** What the model is sent of a tool, in every request. */
export function toolSchema({ name, description, input }: Pick<Tool<unknown>, 'name' | 'description' | 'input'>) {
  const { properties, required } = z.toJSONSchema(input, { io: 'input' })
  return { name, description, parameters: { type: 'object', properties, ...(required && { required }) } }
}

export const registerTool = <Input>(ctx: Context, tool: Tool<Input>): Dispose =>
  addTool(ctx, toolSchema(tool), async (args, exec) => {
    const host = exec.agent
    if (!host) throw new Error(`${tool.name} works only inside an agent's session`)
    const input = tool.input.safeParse(args)
    if (!input.success) throw new Error(`invalid arguments: ${describeIssues(input.error)}`)
    return tool.execute(input.data, {
      agent: agentOf(host),
      run: async (name, nestedArgs, options) =>
        fromExecution(name, await runNested(host, exec, name, nestedArgs, options?.overwrite)),
    })
  })
