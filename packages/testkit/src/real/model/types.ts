/** A tool call that a script asks for. */
export interface ToolUse {
  name: string
  args: Record<string, unknown>
}

/** A call that the model has made. `result` is filled in by the first request that answers it. */
export interface Call extends ToolUse {
  id: string
  result?: string
}

/** One message of a request, in the same shape for both protocols. */
export type Message =
  | { role: 'system' | 'user'; text: string }
  | { role: 'assistant'; text: string; calls: Call[] }
  | { role: 'tool'; text: string; callId: string }

export interface Conversation {
  tools: string[]
  messages: Message[]
}

/** Token counts, at four characters a token. */
export interface Usage {
  hit: number
  miss: number
  output: number
}

/** A request as a script sees it. */
export interface ModelRequest extends Conversation {
  /** The text of every message, for asking whether something is in view. */
  text: string
  /** The calls in view, with their results. */
  calls: Call[]
  /** The JSON that was sent. */
  body: Record<string, unknown>
}

/** A request that the model has answered. */
export interface Exchange extends ModelRequest {
  usage: Usage
}

/** A reply in all its parts, for scripting a faulty one. It is streamed in pieces, for as long as the host listens. */
export interface FullReply {
  reasoning?: string
  text?: string
  /** Arguments given as a string are sent as they are. */
  calls?: { name: string; args: ToolUse['args'] | string }[]
  /** Ends the reply at the output limit. */
  cut?: boolean
}

/** Final text, tool calls, a full reply, or an HTTP failure. */
export type Reply = string | ToolUse | ToolUse[] | FullReply | { status: number; message: string }

export type Script = (request: ModelRequest) => Reply | Promise<Reply>

export interface Answer {
  /** The pieces of each, if the reply has any. */
  reasoning?: Iterable<string>
  text?: Iterable<string>
  calls: { id: string; name: string; raw: string }[]
  cut?: boolean
  usage: Usage
}

export interface Protocol {
  parse(body: unknown): Conversation
  /** The server-sent events of one answer, each without its closing blank line. */
  stream(answer: Answer): Iterable<string>
}
