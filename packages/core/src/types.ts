/** The contract between core and a plugin: a plain view of a DSH session, the same on every DSH version. */
import type { z } from 'zod'
import type { Block, Dispose, Message } from './host/types.ts'

// Calls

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
  /** Whether it only carries other calls, which are judged in its place. */
  readonly carries?: boolean
}

export interface Call {
  readonly id: string
  readonly name: string
  /** The arguments as the model gave them: any JSON value, or text that is not JSON. */
  readonly input: unknown
  /** `input` if it is an object, and empty otherwise. */
  readonly args: Args
  readonly meaning: Meaning
  /** The `fileId` of each of `meaning.paths`, in the same order. */
  readonly files: readonly string[]
}

/** A call on its way through the tool pipeline. */
export interface LiveCall extends Call {
  /** The id of the model's own call that made this one, such as a `run_code`. Absent on the model's own calls. */
  readonly parentId?: string
  /** Whether the model has said that this call may replace content that it has not seen. */
  readonly overwrite?: boolean
}

/** How much of a result the model sees now. It is `folded` when anything has shortened it in place. */
export type Visibility = 'full' | 'folded' | 'gone'

export interface LoggedCall extends Call {
  /** The id to show the model: `id`, a short form of an unwieldy one, or `id#2` when a provider has used it before. */
  readonly handle: string
  /** The argument text, exactly as logged. */
  readonly raw: string
  readonly reply: Reply
  /** The calls that its program made. */
  readonly nested: readonly Call[]
  /** The first result in the log. Its node leaves the view when anything shortens or replaces it. */
  readonly answer?: { readonly node: ViewNode; readonly result: Result }
  /** The node that stands for its result in the view now. */
  readonly shown?: ViewNode
  readonly visibility: Visibility
}

export interface Refusal {
  /** In capitals, such as `NO_PROGRESS`. The plugin that uses a code declares it. */
  readonly code: string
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
  /** Set when it did not run because the output limit cut its arguments, or they were not a JSON object. */
  readonly unreadable?: 'cut' | 'broken'
  /** Whether it failed because a file, or the text or lines asked for in it, is missing or ambiguous. */
  readonly mismatch?: boolean
  /** Its images and whatever else is not text. */
  readonly attachments?: readonly Block[]
  /** Whether it failed after some of its changes had been made. */
  readonly partial?: boolean
  /** Whether the host turned it down only because the model has not read the file as it is now. */
  readonly needsRead: boolean
}

// The session

/** One message of the model's view, now or earlier. */
export interface ViewNode {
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
  readonly outputTokens: number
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
  | { readonly type: 'turnEnd'; readonly error?: string }
  /** A person wrote to the agent, or another agent gave it a task. */
  | { readonly type: 'human'; readonly node: ViewNode }
  /** Something changed outside the agent's calls: a job or subagent ended, a schedule fired, a mode was switched. */
  | { readonly type: 'news' }
  /** Any other message to the model. One of ours can be about a call. */
  | { readonly type: 'notice'; readonly notice: Notice; readonly call?: LoggedCall }
  | { readonly type: 'reply'; readonly reply: Reply }
  | { readonly type: 'result'; readonly call: LoggedCall; readonly result: Result }
  | { readonly type: 'nested'; readonly call: Call; readonly result: Result }
  | { readonly type: 'rewrite'; readonly node: ViewNode; readonly removed: readonly ViewNode[] }

/** A message from a plugin to the model. */
export interface Notice {
  readonly source: string
  /** With a declared code, reports list the notice as a finding. */
  readonly code?: string
  /** A few words for the user's transcript. */
  readonly summary: string
  readonly text: string
}

/** The messages that the model sees now. */
export interface View {
  readonly nodes: readonly ViewNode[]
  /** The nodes that the model had before it when it made its newest calls. Their own results are not among them. */
  readonly seen: readonly ViewNode[]
  readonly chars: number
  /** The leading characters that are as the last request sent them, which a provider can still have in its cache. */
  readonly sentChars: number
}

/** A session's log as plain data. All that a rule derives from it is the same in a live, resumed or forked session. */
export interface History {
  readonly sessionId: string
  readonly entries: readonly Entry[]
  readonly view: View
  readonly lastReply?: Reply
  readonly turnsEnded: number
  /** False from `/lean off` until `/lean on`. */
  readonly rulesOn: boolean
  /** The model that the next request goes to, as far as the log tells. */
  readonly route: Route
  /** The size of the tool schemas, and of the system prompt where it is not a node of the view. */
  readonly headChars: number
  /** Whether a system or tool change sits in the history, which the next replacement moves to the head. */
  readonly headPending: boolean
  /** Whether the provider gets a user message and the tool results before it as one message. */
  readonly mergesUserTurns: boolean
  /** The context size, in tokens, at which the host starts to summarise. */
  readonly summaryThreshold: number
  call(handle: string): LoggedCall | undefined
  /** The call of the newest reply that has this id and no result yet. */
  pending(id: string | undefined): LoggedCall | undefined
  /** The one name of the file that `path` means in the working folder, however it is spelled. */
  fileId(path: string): string
}

// Reports

/** What the user reads, in each language of the web UI. */
export interface Sentence {
  readonly en: string
  readonly zh: string
}

/** Something that a plugin did. */
export interface Intervention {
  readonly kind: 'refused' | 'flagged' | 'stopped' | 'recovered' | 'copied' | 'folded' | 'offloaded'
  /** The index of the newest reply at the time. */
  readonly step: number
  readonly code?: string
  /** The call that it concerns. `summary` is one line, such as `bash: npm test`. */
  readonly call?: { readonly id: string; readonly summary: string }
  readonly what: Sentence
  /** What the model was told. */
  readonly detail?: string
  /** The path that `/lean undo` restores. */
  readonly undo?: string
}

/** A session's bill, beside what it would have been without the plugins. */
export interface Savings {
  /** Absent when the price is unknown: amounts then only compare with each other. */
  readonly currency?: 'USD'
  /** Input and output together. */
  readonly bill: number
  readonly billWithout: number
  /** The part of `bill` that is output. */
  readonly output: number
  /** What each cause took off the bill. A cost is negative. */
  readonly parts: Readonly<Record<'folding' | 'offload' | 'refetching' | 'refusals', number>>
  /** The size of each request, by the index of its reply. */
  readonly context: readonly { readonly tokens: number; readonly tokensWithout: number }[]
}

/** What `/lean`, the web UI and `replay` show. It is plain JSON, and derived from the log alone. */
export interface Report {
  readonly rulesOn: boolean
  /** Oldest first. */
  readonly interventions: readonly Intervention[]
  readonly savings?: Savings
}

/** What a plugin adds to the report. Core lists refusals, findings and stops by itself, from the declared codes. */
export type ReportPart = Partial<Omit<Report, 'rulesOn'>>

// Plugins

/** What other plugins, and core, need to know of a plugin. A tool's effect is declared with the tool. */
export interface Declarations {
  /** Each code, with what the user reads for a refusal, a notice or a stopped turn that carries it. */
  readonly codes?: Readonly<Record<string, Partial<Record<'refused' | 'flagged' | 'stopped', Sentence>>>>
  /** The sources of its notices that are about the last calls, and of no use in a later turn. */
  readonly advice?: readonly string[]
}

export interface FileOnDisk {
  /** As `History.fileId` gives it. */
  readonly id: string
  readonly absolutePath: string
  /** Changes whenever the file does. Absent when there is no such file. */
  readonly version?: string
  /** In bytes. Absent unless it is a regular file. */
  readonly size?: number
  /** The content, unless the file is missing, binary, huge or unreadable. */
  text(): Promise<string | undefined>
  /** The same in any encoding, up to `MAX_FILE_BYTES`. */
  bytes(): Promise<Uint8Array | undefined>
}

/** A running agent. */
export interface Agent {
  readonly history: History
  /** The session in which the user works. For a subagent, that is the one from which its task came. */
  readonly userSessionId: string
  /** The first of the named tools that this agent has. */
  tool<Name extends string>(...names: readonly Name[]): Name | undefined
  /** Whether the shell keeps its directory between calls, as the `minimal` preset's does. */
  hasPersistentShell(name: string): boolean
  /** False for a place that the file tools reach and the sandboxed shell does not. */
  shellCanSee(absolutePath: string): boolean
  /** Whether one of its jobs or subagents is running. */
  hasBackgroundWork(): boolean
  /** Whether its sandbox lets it change no file. */
  isReadOnly(): boolean
  /** Undefined when the host has no `fs` service or cannot resolve the path. */
  file(path: string): Promise<FileOnDisk | undefined>
  /** Replaces neighbouring nodes in the model's view. The log and the user's transcript keep them. */
  replace(nodes: readonly ViewNode[], notice: Notice): void
  /** Puts `text` in place of all the content of one tool result in the view. The log keeps the original. */
  shorten(node: ViewNode, text: string): void
  /** In `betweenSteps`: whether the coming request may bring a new prompt or tool list. It then counts as `headPending`. */
  readonly promptChanging: boolean
}

/** A rule's finding about a call. With `enforce` the call is refused; without, it runs and the model gets advice. */
export interface Verdict {
  readonly refusal: Refusal
  readonly enforce: boolean
}

export interface Step {
  /** From 1 in each turn. A retried request stays in its step. */
  readonly number: number
  /** Whether the step opens with a message that a person has just sent. */
  readonly fromHuman: boolean
}

/** A whole reply as the model sent it, before the loop takes it. */
export interface Draft {
  readonly reasoning: string
  readonly text: string
  /** `raw` is the argument text, with nothing made up for what is missing. */
  readonly calls: readonly { readonly name: string; readonly raw: string }[]
  /** Whether it ended at the output limit. */
  readonly atLimit: boolean
}

/** What becomes of a faulty reply. */
export type Ruling =
  /** It is thrown away, and the request is made again with the notice. */
  | { readonly retry: Notice }
  /** It is thrown away, and the turn ends with this error. */
  | { readonly stop: string }
  /** Its calls run, even at the output limit. A call with an error at its place in this list gets that instead. */
  | { readonly runCalls: readonly (string | undefined)[] }

export interface ReplyWatch {
  /** Sees each piece just after the loop has. A ruling closes the connection. */
  piece(part: 'reasoning' | 'text', text: string): Ruling | undefined
  end(reply: Draft): Ruling | undefined
}

export interface ToolContext {
  readonly agent: Agent
  /** Runs another tool through the whole pipeline, as part of this call. */
  run(name: string, args: Args, options?: Pick<LiveCall, 'overwrite'>): Promise<Result>
}

export interface ToolOutput {
  readonly text: string
  readonly images?: readonly Block[]
}

/** What a plugin declares of each of its tools, so that the other plugins can judge a call of it. */
export type ToolTraits = Pick<Meaning, 'effect' | 'carries'>

export interface Tool<Input> extends ToolTraits {
  readonly name: string
  readonly description: string
  readonly input: z.ZodType<Input>
  /** What it throws becomes the tool error. */
  execute(input: Input, context: ToolContext): ToolOutput | Promise<ToolOutput>
}

export interface Command {
  readonly name: string
  readonly description: string
  readonly hint: string
  /** Returns the answer for the user. What it throws is shown as the command's error. */
  run(input: string, agent: Agent): string | Promise<string>
}

export type Maybe<Value> = Value | undefined | Promise<Value | undefined>

/** Where a plugin's rules attach. They run only for agents that this mount acts for, and their faults are contained. */
export interface Hooks {
  /**
   * Judges a call before it runs, with `first` ahead of the other plugins. Advice follows the call's result.
   * With `always` it sees calls after `/lean off` too, when its verdict is ignored.
   */
  beforeCall(
    judge: (call: LiveCall, agent: Agent) => Maybe<Verdict>,
    options?: { first?: boolean; always?: boolean },
  ): void
  /** Sees each result, a refusal too, and may add a notice after it. */
  afterCall(react: (call: LiveCall, result: Result, agent: Agent) => Maybe<Notice>): void
  /** May add a notice to a request that is needed anyway, or stop the turn. A person's message is never stopped. */
  beforeStep(decide: (step: Step, agent: Agent) => Notice | { stop: string } | undefined): void
  /** The one moment to change the view: ahead of the host's compaction, and again if that has changed the view. */
  betweenSteps(reshape: (agent: Agent) => Maybe<void>): void
  /** Runs before a failed request is made again. After an overflow, the host has compacted the view by then. */
  beforeRetry(react: (agent: Agent) => void): void
  /** Runs when the model has ended its turn of its own accord. A notice gives it one more step. */
  beforeTurnEnd(object: (agent: Agent) => Notice | undefined): void
  /** Watches each reply as it streams. `humanWaits` says whether a person has sent a message meanwhile. */
  onReply(watch: (agent: Agent, humanWaits: () => boolean) => ReplyWatch): void
  /** Adds a fixed section to the system prompt. */
  guidance(text: string): void
  tool<Input>(tool: Tool<Input>): void
  command(command: Command): void
  /** Adds a word to `/lean`, such as `undo`. */
  subcommand(command: Command): void
  /** Adds to the report of a session, which need not have a running agent. */
  report(part: (history: History) => ReportPart): void
  /** The running agent of a session, if this mount acts for it. */
  agentOf(sessionId: string): Agent | undefined
  onDispose(dispose: Dispose): void
}
