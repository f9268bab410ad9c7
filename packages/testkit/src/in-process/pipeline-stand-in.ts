/** Stands in for `@deepseek-ai/dsh-tools/pipeline` of DSH 0.2.2, which cannot be installed for tests. */
interface Execution {
  readonly arguments: { readonly denied?: boolean }
}

/** Each stage that was run, with what it was given. */
export const stages: unknown[][] = []

export class ToolExecutionPipeline {
  constructor(ctx: unknown) {
    stages.push(['new', ctx])
  }

  async prepare(exec: Execution) {
    stages.push(['prepare', exec])
    return exec.arguments.denied ? { kind: 'post-result', exec, result: { isError: true } } : { kind: 'dispatch', exec }
  }

  async dispatch() {
    stages.push(['dispatch'])
    return { kind: 'post-result', result: { isError: false, additionalContexts: ['a notice'] } }
  }

  async complete(_exec: Execution, { result }: { result: object }) {
    stages.push(['complete'])
    return result
  }
}
