import { isShell } from '../host/tool-names.ts'
import { asText, oneLine } from '../text.ts'
import type { Args, Call, Meaning, ToolTraits } from '../types.ts'
import { fileId, joinPath } from './file-id.ts'
import { meaningOf } from './meaning.ts'
import { shellScript } from './shell.ts'

const SUMMARY_CHARS = 80
/** In arguments that were cut off, or are not JSON. */
const FIRST_VALUE = /^\{\s?"\w+":\s?"([^"]{1,200})/

/** What a call's meaning depends on, beside its arguments. */
export interface CallContext {
  /** The agent's working folder at the time. */
  readonly folder?: string
  /** What a plugin has declared of the tool. */
  traitsOf?(tool: string): ToolTraits | undefined
}

/** A call whose meaning is worked out once, when a rule first asks. */
export abstract class BaseCall implements Call {
  readonly id: string
  readonly name: string
  readonly #context: CallContext
  #meaning?: Meaning
  #files?: readonly string[]

  constructor(id: string, name: string, context: CallContext) {
    this.id = id
    this.name = name
    this.#context = context
  }

  abstract readonly input: unknown

  get args(): Args {
    const { input } = this
    return typeof input === 'object' && input !== null && !Array.isArray(input) ? (input as Args) : {}
  }

  get meaning(): Meaning {
    this.#meaning ??= meaningOf(this, this.#context.traitsOf?.(this.name))
    return this.#meaning
  }

  get files(): readonly string[] {
    this.#files ??= this.meaning.paths.map((path) => {
      const start = isShell(this.name) ? joinPath(asText(this.args.workdir) ?? '', this.meaning.directory ?? '') : ''
      return fileId(joinPath(start, path), this.#context.folder)
    })
    return this.#files
  }
}

export class ToolCall extends BaseCall {
  readonly input: unknown

  constructor(id: string, name: string, input: unknown, context: CallContext = {}) {
    super(id, name, context)
    this.input = input
  }
}

/** Argument text as the loop reads it: text that is not JSON stays text. */
export function parseArguments(raw: string): unknown {
  try {
    return raw ? JSON.parse(raw) : {}
  } catch {
    return raw
  }
}

/** A call on one line, for the user. */
export function summarise(call: Call): string {
  const subject =
    shellScript(call) ??
    call.args.pattern ??
    call.meaning.paths[0] ??
    Object.values(call.args).find(asText) ??
    FIRST_VALUE.exec(asText(call.input) ?? '')?.[1]
  return oneLine(typeof subject === 'string' ? `${call.name}: ${subject}` : call.name, SUMMARY_CHARS)
}
