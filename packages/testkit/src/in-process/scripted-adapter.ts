import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import * as whole from '../../../cli/src/in-process/scripted-adapter.ts'

export interface Answer extends whole.Answer {
  /** Ends the reply at the output limit. */
  readonly cut?: boolean
}

export interface AdapterOptions extends whole.AdapterOptions {
  /** Streams each block in deltas of this many characters. Without it, a block is one delta. */
  readonly deltaChars?: number
}

/** A model inside the process that streams, as a real one does: `answer` is all of its behaviour. */
export class ScriptedAdapter extends whole.ScriptedAdapter {
  readonly #deltaChars: number

  constructor(answer: (request: GenerateOptions) => Answer | Promise<Answer>, options: AdapterOptions = {}) {
    super(async (request) => {
      const { cut, ...parts } = await answer(request)
      return cut ? { ...parts, finish: { kind: 'max-tokens' } } : parts
    }, options)
    this.#deltaChars = options.deltaChars ?? Number.POSITIVE_INFINITY
  }

  override async *stream(request: GenerateOptions): AsyncGenerator<StreamChunk> {
    for await (const chunk of super.stream(request)) {
      if (chunk.type === 'block-end') yield* this.#deltas(chunk)
      yield chunk
    }
  }

  *#deltas({ index, block }: Extract<StreamChunk, { type: 'block-end' }>): Generator<StreamChunk> {
    if (block.type === 'tool-call') {
      const { id, name } = block
      for (const argumentsDelta of this.#pieces(block.arguments)) {
        yield { type: 'tool-call-delta', index, id, name, argumentsDelta }
      }
    } else if (block.type === 'text' || block.type === 'reasoning') {
      for (const text of this.#pieces(block.text)) yield { type: `${block.type}-delta`, index, text }
    }
  }

  *#pieces(text: string): Generator<string> {
    for (let at = 0; at < text.length; at += this.#deltaChars) yield text.slice(at, at + this.#deltaChars)
  }
}
