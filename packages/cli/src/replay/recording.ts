/** A recorded run, in the one shape that trajectory files and stored sessions of every format are read into. */
export interface Recording {
  readonly id: string
  readonly title?: string
  /** The size of the system prompt and tool schemas that went out with each request. */
  readonly headChars: number
  readonly contextWindow: number
  /** The tools that the agent had, beyond those that it called. */
  readonly tools: readonly string[]
  readonly steps: readonly Step[]
}

/** One model request: what reached the agent before it, the reply, and the results of its calls. */
export interface Step {
  /** From 1, across turns. */
  readonly number: number
  readonly turn: number
  /** Whether a fork took it over from its parent. It is context for the fork, and counts in the parent alone. */
  readonly inherited?: boolean
  readonly summary?: Summary
  readonly prompts: readonly Prompt[]
  /** Switches of mode, permission or working folder. */
  readonly switches?: readonly LogEvent[]
  /** Epoch milliseconds. */
  readonly time?: number
  readonly reasoning: string
  readonly text: string
  readonly calls: readonly Call[]
}

/** The host's compaction: `text` took the place of everything up to the end of step `through`. */
export interface Summary {
  readonly text: string
  readonly through: number
}

export interface Prompt {
  readonly text: string
  /** Who wrote it. A person is `user`. */
  readonly source: string
}

export interface Call {
  readonly name: string
  /** As the model wrote them, so not always JSON. */
  readonly arguments: string
  readonly result: string
  readonly isError: boolean
  readonly errorCode?: string
  /** In code mode, the calls that its program made. */
  readonly nested?: readonly LogEvent[]
}

/** An event that the plugins read and the model does not. */
export interface LogEvent {
  readonly type: string
  readonly data: object
}

/** DeepSeek's window, for a recording that names none. */
export const DEFAULT_CONTEXT_WINDOW = 1_000_000
