import type { Args } from '../types.ts'
import { findTool, registryOf } from './tools.ts'
import type { Execution, ExecutionResult, HostAgent } from './types.ts'

/** A constant, so that no bundler looks for a module that exists only from 0.2.2. */
const PIPELINE_MODULE = '@deepseek-ai/dsh-tools/pipeline'

/** The id is the one field of a nested call that is ours to choose, and every copy of core can read it. */
const OVERWRITE = ':overwrite'

export const mayOverwrite = ({ parent, callId }: Execution): boolean => Boolean(parent) && callId.endsWith(OVERWRITE)

interface Pipeline {
  prepare(input: object): Promise<{ kind: string; exec: Execution }>
  dispatch(exec: Execution): Promise<object>
  complete(exec: Execution, outcome: object): Promise<ExecutionResult>
}

/** Runs a tool from inside another, through every hook, approval and sandbox that the model's own call would meet. */
export async function runNested(agent: HostAgent, parent: Execution, name: string, args: Args, overwrite = false) {
  const { callId, rootCallId, signal, token } = parent
  const id = `${callId}:${name}${overwrite ? OVERWRITE : ''}`
  const input = { callId: id, rootCallId, name, arguments: args, signal, agent, parent: token }
  const tools = registryOf(agent)
  // From 0.2.2, the host takes only whole model batches in `execute`.
  const result = await (tools.setRoot || tools.setExecutor ? runInPipeline(agent, input) : tools.execute(input))
  for (const message of result.additionalContexts ?? []) parent.deferContext(message)
  return result
}

async function runInPipeline(agent: HostAgent, input: object): Promise<ExecutionResult> {
  const { ToolExecutionPipeline } = await import(PIPELINE_MODULE)
  const pipeline: Pipeline = new ToolExecutionPipeline(agent.ctx, { get: (name: string) => findTool(agent, name) })
  const gate = await pipeline.prepare(input)
  return pipeline.complete(gate.exec, gate.kind === 'dispatch' ? await pipeline.dispatch(gate.exec) : gate)
}
