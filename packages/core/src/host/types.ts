/** The parts of DSH that the plugins touch. A member that only some versions have is optional. */
import type { Context } from '@deepseek-ai/cordis'
import type { StreamChunk } from './stream-draft.ts'

export interface Block {
  readonly type: string
  readonly text?: string
  readonly id?: string
  readonly name?: string
  readonly arguments?: string
  /** Before 0.2, a tool message wraps its content and error flag in one `tool-result` block. */
  readonly content?: readonly Block[]
  readonly isError?: boolean
}

export interface Message {
  readonly id: string
  readonly role: string
  readonly content: readonly Block[]
  readonly isError?: boolean
  readonly source: {
    readonly kind: string
    readonly plugin?: string
    readonly callId?: string
    readonly form?: string
    readonly summary?: string
    readonly sections?: unknown
  }
}

interface Chunk {
  readonly type: string
  readonly reason?: { readonly kind: string }
}

export interface RequestHeader {
  readonly config: { readonly provider: string; readonly model: string; readonly maxTokens?: number }
  readonly system?: string
  readonly tools?: readonly unknown[]
}

interface Dispatch {
  readonly rootCallId: string
  readonly subCallId: string
  readonly name: string
  readonly arguments: unknown
  readonly content: readonly Block[]
  readonly isError: boolean
}

interface EventData {
  'turn/start': unknown
  'turn/end': { readonly reason: { readonly error?: { readonly message: string } } }
  'user/message': Message
  'system/message': { readonly message: Message }
  'developer/message': { readonly message: Message }
  'assistant/chunk': { readonly chunk: Chunk }
  'assistant/message': {
    readonly message: Message
    readonly stream?: readonly { readonly chunk?: Chunk }[]
    readonly usage?: { inputTokens: number; outputTokens: number; cacheReadTokens?: number; cacheWriteTokens?: number }
  }
  'tool/result': { readonly message: Message; readonly error?: { readonly code?: string } }
  'tool/code-dispatch': Dispatch
  'tool/ptc-dispatch': Dispatch
  'request/header': { readonly header: RequestHeader; readonly reason: string; readonly startsSeries?: boolean }
  'request/context': { readonly contextWindow?: number }
  'model/selection': { readonly provider: string; readonly model: string }
  'command/run': { readonly name: string; readonly args?: string }
  'approval/policy': unknown
  'plan/mode': unknown
  'sandbox/mode': unknown
  'working-directory/change': { readonly cwd?: string }
  'workspace-root/change': { readonly cwd?: string }
}

export type SurfaceOp = 'append' | { start: number; end: number } | { startSeq: number; endSeq: number }

export type SessionEvent<Type extends keyof EventData = keyof EventData> = {
  [T in Type]: { type: T; seq: number; time: number; data: EventData[T]; surfaceOp?: SurfaceOp }
}[Type]

export interface Session {
  readonly id: string
  readonly seq: number
  readonly header: {
    readonly version: number
    readonly cwd?: string
    /** A fork has one too. Only a subagent's `origin` is `subagent`. */
    readonly parentSession?: string
    readonly origin?: string
  }
  readonly log?: readonly SessionEvent[]
  eventAt?(seq: number): SessionEvent | undefined
  append(type: string, data: unknown, surface?: { surfaceOp: object | 'append'; sourceEventSeqs?: number[] }): unknown
}

export interface HostAgent {
  readonly ctx: Context
  readonly session: Session & { readonly surface: { readonly nodes: readonly number[] } }
  readonly inbox: { nextTurn: readonly Message[]; nextStep: readonly Message[]; remove(id: string): boolean }
  followup(message: Message): void
  steer(message: Message): void
  inject(message: Message): void
  whenIdle(): Promise<void>
}

export interface Execution {
  readonly callId: string
  readonly rootCallId: string
  readonly name: string
  readonly arguments: unknown
  readonly signal: AbortSignal
  readonly token: symbol
  readonly parent?: symbol
  readonly agent?: HostAgent
  deferContext(message: Message): void
}

export interface ExecutionResult {
  readonly content: readonly Block[]
  readonly isError: boolean
  readonly error?: { readonly info?: { readonly code?: string } }
  readonly additionalContexts?: readonly Message[]
  readonly concludesTurn?: boolean
}

export interface PreStep {
  readonly agent: HostAgent
  readonly messages: readonly Message[]
  readonly step: number
}

type Waterfall<Payload extends unknown[], Decision> = (
  ...args: [...Payload, next: () => Promise<Decision>]
) => Promise<Decision>

export interface HostEvents {
  'agent/pre-step': Waterfall<[PreStep], { kind: 'reject' } | { kind: 'enter'; messages: readonly Message[] }>
  'agent/request-error': Waterfall<
    [{ agent: HostAgent; failure: { code: string }; signal: AbortSignal }],
    { kind: 'retry' } | undefined
  >
  'agent/status': (payload: { agent: HostAgent; status: string }) => void
  'agent/turn-stopping': (payload: { agent: HostAgent }) => Promise<void>
  'llm/stream': (
    request: { sessionId?: string; purpose?: string },
    next: () => AsyncIterable<StreamChunk>,
  ) => AsyncIterable<StreamChunk>
  'system-prompt/assemble': Waterfall<
    [unknown, { agent?: HostAgent }],
    { sections: readonly { text: string }[]; tools: readonly { name: string }[] }
  >
  'tools/pre-execute': Waterfall<[Execution], { kind: string; reason?: string }>
  'tools/post-execute': Waterfall<[Execution, ExecutionResult], { additionalContexts?: readonly Message[] }>
}

export type Dispose = () => unknown

interface FileTarget {
  readonly targetKey: string
  readonly displayPath: string
}

export interface Services {
  agents: { get(id: string): HostAgent | undefined }
  commands: { register(definition: object): Dispose }
  fs: {
    resolve(path: string, options: { cwd?: string }): Promise<FileTarget>
    stat(target: FileTarget): Promise<{ type: string; version: string; size?: number } | undefined>
    readText(target: FileTarget): Promise<string>
    readBytes(target: FileTarget, signal: undefined, maxBytes: number): Promise<Uint8Array>
  }
  sandboxPolicy: { resolve(request: { session: Session }): { mode: string; workspaceRoot: string } }
  systemPrompt: { section(section: object): Dispose }
  tokenMeter: { estimateMessage(message: Message): number }
  tools: {
    get(name: string, agent: HostAgent): { parameters: { properties?: object } } | undefined
    register(definition: object): Dispose
    execute(input: object): Promise<ExecutionResult>
    setExecutor?: unknown
  }
  workingDirectory: { get(session: Session): string }
}
