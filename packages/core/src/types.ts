/** The plain view of a DSH session that every rule works on. It is the same on every DSH version. */
import type { Message } from './host/types.ts'

export type Args = Readonly<Record<string, unknown>>

/**
 * What a call can do to the world:
 * - `print`: nothing; it prints text that the model wrote itself
 * - `look`: reads
 * - `note`: keeps the agent's own books, such as its to-do list
 * - `ask`: puts a question to the user
 * - `edit`: changes a file, if it succeeds
 * - `unknown`: anything
 */
export type Effect = 'print' | 'look' | 'note' | 'ask' | 'edit' | 'unknown'

export interface Meaning {
  readonly effect: Effect
  /** Whether the call lets time pass on purpose. */
  readonly waits: boolean
  /** The files that it names, as written. */
  readonly paths: readonly string[]
  /** Where a shell command leaves its shell, if it changes directory. */
  readonly directory?: string
}

export interface Call {
  readonly id: string
  readonly name: string
  /** The arguments as the model gave them: any JSON value, or text that is not JSON. */
  readonly input: unknown
  /** `input` if it is an object, and empty otherwise. */
  readonly args: Args
  readonly meaning: Meaning
}

/** A call on its way through the tool pipeline. */
export interface LiveCall extends Call {
  /** The id of the model's own call that made this one, such as a `run_code`. Absent on the model's own calls. */
  readonly parentId?: string
}

export interface LoggedCall extends Call {
  /** The id to show the model: `id`, a short form of an unwieldy one, or `id#2` when a provider has used it before. */
  readonly handle: string
  /** The argument text, exactly as logged. */
  readonly raw: string
  readonly reply: Reply
  /** The calls that its program made. */
  readonly nested: readonly Call[]
  /** The first result in the log. Its node leaves the view when anything shortens or replaces it. */
  readonly answer?: { readonly node: Node; readonly result: Result }
}

export type RefusalCode =
  'NO_PROGRESS' | 'SHELL_PAYLOAD_TOO_LARGE' | 'FILE_REWRITE' | 'CONTENT_LOSS' | 'TOOL_REQUIRED' | 'RECOVERY_UNAVAILABLE'

export interface Refusal {
  readonly code: RefusalCode
  readonly message: string
  /** One concrete step, naming only tools that the agent has. */
  readonly nextAction: string
  /** Whether the very same call can succeed after `nextAction`. */
  readonly retryable: boolean
}

export interface Result {
  readonly text: string
  /** `exit` is a shell's non-zero exit. A `refused` call did not run. */
  readonly status: 'ok' | 'exit' | 'timeout' | 'failed' | 'refused'
  readonly exitCode?: number
  /** The time limit that the command ran into. */
  readonly timeoutMs?: number
  /** Present when one of these plugins refused the call. */
  readonly refusal?: Refusal
  /** Whether the arguments did not fit the tool's schema. */
  readonly malformed?: boolean
  /** Whether the call failed only because the model has not read the file as it is now. */
  readonly needsRead: boolean
}

/** One message of the model's view, now or earlier. */
export interface Node {
  readonly seq: number
  readonly role: 'system' | 'user' | 'assistant' | 'tool'
  readonly message: Message
  readonly chars: number
  readonly inView: boolean
  /** The source name, on a message that a plugin wrote. */
  readonly source?: string
  readonly reply?: Reply
  /** The call that a tool message answers. */
  readonly call?: LoggedCall
}

export interface Route {
  readonly provider: string
  readonly model: string
}

export interface Usage {
  readonly promptTokens: number
  /** Absent when the provider does not say. */
  readonly cachedTokens?: number
}

/** One assistant message, and the request that it answered. */
export interface Reply {
  /** Its place among the session's replies, from 0 and across turns. */
  readonly index: number
  readonly time: number
  readonly text: string
  readonly calls: readonly LoggedCall[]
  /** Whether the output limit cut it short. */
  readonly truncated: boolean
  readonly request: {
    readonly route: Route
    readonly chars: number
    /** The leading characters that the request before it had sent too. */
    readonly sharedChars: number
    readonly usage?: Usage
  }
}

/** What happened in a session, in order. */
export type Entry =
  | { readonly type: 'turn' }
  /** A person wrote to the agent. */
  | { readonly type: 'human' }
  /** Something changed outside the agent's calls: a job or subagent ended, a schedule fired, a mode was switched. */
  | { readonly type: 'news' }
  | { readonly type: 'notice'; readonly source: string }
  | { readonly type: 'reply'; readonly reply: Reply }
  | { readonly type: 'result'; readonly call: LoggedCall; readonly result: Result }
  | { readonly type: 'nested'; readonly call: Call; readonly result: Result }
  | { readonly type: 'rewrite'; readonly node: Node; readonly removed: readonly Node[] }

/** A message from a plugin to the model. */
export interface Notice {
  readonly source: string
  /** A few words for the user's transcript. */
  readonly summary: string
  readonly text: string
}

/** A part of `/lean`. The web UI shows the headlines first, on one line. */
export interface Report {
  readonly headline: string
  readonly details?: readonly string[]
}

/** A rule's finding about a call. With `enforce` the call is refused; without, it runs and the model gets advice. */
export interface Verdict {
  readonly refusal: Refusal
  readonly enforce: boolean
}
