import type { History, Intervention, Route, Session, Usage } from '@dsh-lean-loop/core'

/** A recorded run, in the one shape that trajectory files and stored sessions of every format are read into. */
export interface Recording {
  readonly id: string
  readonly title?: string
  /** The working folder. */
  readonly folder?: string
  /** The tools that the agent had, beyond those that it called, each with the names of its parameters. */
  readonly tools: ReadonlyMap<string, readonly string[]>
  readonly steps: readonly Step[]
  /** The faulty replies that the reply guard would have recovered from. */
  readonly recoveries: readonly Intervention[]
  /** A stored session's own log, and in a fork the part that it took over. */
  readonly stored?: { readonly whole: Session; readonly inherited: Session }
}

/** One model request: what reached the agent before it, the reply, and the results of its calls. */
export interface Step {
  /** From 1, across turns. */
  readonly number: number
  readonly turn: number
  /** Whether a fork took it over from its parent. It is context for the fork, and counts in the parent alone. */
  readonly inherited?: boolean
  readonly route: Route
  readonly host: HostFacts
  readonly summary?: Summary
  readonly prompts: readonly Prompt[]
  /** Switches of mode, permission or working folder. */
  readonly switches?: readonly LogEvent[]
  /** Epoch milliseconds. */
  readonly time?: number
  /** What the provider counted. */
  readonly usage?: Usage
  readonly reasoning: string
  readonly text: string
  readonly calls: readonly Call[]
}

/** What a request owes to the DSH version and the profile. */
export interface HostFacts extends Pick<History, 'mergesUserTurns' | 'summaryThreshold'> {
  /** The size of the system prompt and the tool schemas. */
  readonly headChars: number
  /** Whether the host put a change of those into the history, from where the next replacement moves it to the head. */
  readonly defersHeadChange?: boolean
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
  /** When its result came, in epoch milliseconds. */
  readonly time?: number
  /** In code mode, the calls that its program made. */
  readonly nested?: readonly LogEvent[]
}

/** An event that the plugins read and the model does not. */
export interface LogEvent {
  readonly type: string
  readonly data: object
}

/** The same run as if it had been made on another model, of which nothing was counted. */
export const onRoute = (recording: Recording, route: Route): Recording => ({
  ...recording,
  stored: undefined,
  steps: recording.steps.map((step) => ({ ...step, route, usage: undefined })),
})

export const ownSteps = ({ steps }: Recording): Step[] => steps.filter(({ inherited }) => !inherited)

export const routeName = ({ provider, model }: Route): string => `${provider}/${model}`

export const sameRoute = (a: Route, b: Route): boolean => routeName(a) === routeName(b)
