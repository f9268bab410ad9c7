import { type GenerateOptions, LlmAdapter, type StreamChunk, type TokenUsage } from '@deepseek-ai/dsh-llm'

export interface Answer {
  readonly reasoning?: string
  readonly text?: string
  readonly calls?: readonly { readonly id: string; readonly name: string; readonly arguments: string }[]
  readonly usage?: TokenUsage
  /** Why the stream ends, if not in the ordinary way. */
  readonly finish?: object
}

export interface AdapterOptions {
  readonly contextWindow?: number
}

/** A model inside the process: `answer` is all of its behaviour. */
export class ScriptedAdapter extends LlmAdapter {
  readonly #answer: (request: GenerateOptions) => Answer | Promise<Answer>
  readonly #options: AdapterOptions

  constructor(answer: (request: GenerateOptions) => Answer | Promise<Answer>, options: AdapterOptions = {}) {
    super()
    this.#answer = answer
    this.#options = options
  }

  override async resolveModel(provider: string, id: string) {
    const contextWindow = this.#options.contextWindow ?? 1_000_000
    return { provider, id, name: id, context: { contextWindow }, inputModalities: ['text', 'image'] as const }
  }

  async *stream(request: GenerateOptions): AsyncGenerator<StreamChunk> {
    const { reasoning, text, calls = [], usage, finish } = await this.#answer(request)
    const blocks = [
      ...(reasoning ? [{ type: 'reasoning', text: reasoning }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map((call) => ({ type: 'tool-call', ...call })),
    ]
    for (const [index, block] of blocks.entries()) {
      yield { type: 'block-start', index, blockType: block.type } as StreamChunk
      yield { type: 'block-end', index, block } as StreamChunk
    }
    if (usage) yield { type: 'usage', usage }
    yield { type: 'finish', reason: finish ?? { kind: calls.length > 0 ? 'tool-calls' : 'stop' } } as StreamChunk
  }
}
