import { BaseCall, type CallContext, parseArguments } from '../calls/call.ts'
import type { Block } from '../host/types.ts'
import type { Call, LoggedCall, Reply, ViewNode, Visibility } from '../types.ts'

/** Shorter arguments are cheaper to parse again than to remember. */
const REPARSED_CHARS = 4096
const NONE: readonly Call[] = []

/** A call in the log. A session has thousands, so each keeps little beyond references to the host's own strings. */
export class Logged extends BaseCall implements LoggedCall {
  readonly handle: string
  readonly raw: string
  readonly reply: Reply
  answer?: LoggedCall['answer']
  /** The newest node of its result, in view or not. */
  newest?: ViewNode
  #nested?: Call[]
  #parsed?: WeakRef<{ input: unknown }>

  constructor({ id = '', name = '', arguments: raw = '' }: Block, handle: string, reply: Reply, context: CallContext) {
    super(id, name, context)
    this.handle = handle
    this.raw = raw
    this.reply = reply
  }

  /** Parsed once for the rules that ask in one go, and then let go of, since it can be a whole file. */
  get input(): unknown {
    const parsed = this.#parsed?.deref() ?? { input: parseArguments(this.raw) }
    if (this.raw.length > REPARSED_CHARS) this.#parsed = new WeakRef(parsed)
    return parsed.input
  }

  get shown(): ViewNode | undefined {
    return this.newest?.inView ? this.newest : undefined
  }

  get visibility(): Visibility {
    const { shown, answer } = this
    if (!shown || !answer) return 'gone'
    // A fold that has been opened again is a new node with the whole text.
    return shown.chars === answer.node.chars ? 'full' : 'folded'
  }

  get nested(): readonly Call[] {
    return this.#nested ?? NONE
  }

  addNested(call: Call): void {
    this.#nested ??= []
    this.#nested.push(call)
  }
}
