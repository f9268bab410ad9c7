// `@deepseek-ai/dsh-tools/pipeline`: 0.2.1's own stages, behind the class that later releases export.
import { TOOL_RUNTIME_SCHEDULER } from './index.js'

export class ToolExecutionPipeline {
  #stages
  #source

  constructor(ctx, source) {
    this.#stages = ctx.tools[TOOL_RUNTIME_SCHEDULER]
    this.#source = source
  }

  prepare(input) {
    // The pipeline knows no tools of its own: a call runs only what the source finds.
    const name = this.#source.get(input.name, input.agent)?.name ?? `${input.name} (not in the source)`
    return this.#stages.prepare({ ...input, name })
  }

  dispatch(exec) {
    return this.#stages.dispatch(exec)
  }

  async complete(exec, { kind, result }) {
    return kind === 'post-result' ? this.#stages.finalize(exec, result) : this.#stages.finish(exec, result)
  }
}
