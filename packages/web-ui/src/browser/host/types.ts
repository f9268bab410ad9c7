/** The parts of DSH's browser services that this package uses. DSH publishes no types for them. */
import type { ComponentType, ReactNode } from 'react'

export type Dispose = () => void

export interface SlotEntry<Props> {
  readonly options: { readonly key?: string }
  component: ComponentType<Props>
}

export interface SlotOptions {
  readonly name: string
  readonly id?: string
  readonly key?: string
  readonly order?: number
  readonly label?: () => string
}

export type CommandAnswer =
  | { readonly ok: true; readonly value?: { readonly result: CommandOutcome } }
  | { readonly ok: false; readonly error: { readonly message: string } }

export interface CommandOutcome {
  readonly kind: 'success' | 'error'
  readonly text?: string
}

export interface BrowserContext {
  inject(services: readonly string[], start: (ctx: BrowserContext) => void): void
  effect(start: () => Dispose): void
  readonly slots: {
    /** Runs `start` whenever the page has the slot. */
    inject(slot: string, start: () => Dispose): void
    register<Props>(options: SlotOptions, component: (props: Props) => ReactNode): Dispose
    entries<Props>(slot: string): readonly SlotEntry<Props>[]
    subscribe(slot: string, listener: () => void): Dispose
  }
  readonly locale: {
    register(namespace: string, dictionaries: object): Dispose
    bind(namespace: string): (key: string, values?: object) => string
    subscribe(listener: () => void): Dispose
    getSnapshot(): unknown
  }
  readonly remote: {
    $on(event: 'plugin-manager/changed', listener: () => void): Dispose
    readonly commands: { execute(sessionId: string, line: string, images: []): Promise<CommandAnswer> }
  }
  readonly uiConversation: { readonly events: { register(definition: object): Dispose } }
}

export interface SessionProps {
  readonly sessionId: string
}

export interface TabProps extends SessionProps {
  useSession<Value>(select: (session: { readonly subagent?: object | null }) => Value): Value
  /** Shows a call in DSH's Trajectory tab. */
  readonly inspectCall?: (callId: string) => void
}

/** A row of the chat. */
export interface RowProps<Data> extends SessionProps {
  readonly node: { readonly data: Data }
}

export interface ToolCall {
  readonly callId: string
  readonly isError?: boolean
  readonly content?: readonly { readonly type: string; readonly text?: string }[]
  /** The calls that its program made. */
  readonly subCalls?: readonly ToolCall[]
}

export interface TurnError {
  readonly turn: number
  readonly message: string
  readonly code?: string
}

export interface CommandProps {
  readonly node: { readonly outcome: CommandOutcome | null }
}
