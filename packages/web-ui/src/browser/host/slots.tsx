/** Puts components into DSH's page. */
import { Component, type ComponentType, createContext, type ReactNode, useContext } from 'react'
import type { BrowserContext, SlotEntry, SlotOptions } from './types.ts'

export const CHAT_ROW = 'conversation.chat.node'

const Host = createContext<BrowserContext | undefined>(undefined)

/** Reading a service gives a new proxy each time, so a hook's dependencies name the host and never a service. */
export const useHost = () => useContext(Host) as BrowserContext

/** Adds `View` to a slot. On a page without that slot it does nothing, and DSH contains a crash to the slot. */
export function fillSlot<Props extends object>(ctx: BrowserContext, slot: SlotOptions, View: ComponentType<Props>) {
  const Filled = (props: Props) => (
    <Host.Provider value={ctx}>
      <View {...props} />
    </Host.Provider>
  )
  ctx.slots.inject(slot.name, () => ctx.slots.register(slot, Filled))
}

export function addStyle(ctx: BrowserContext, plugin: string, css: string): void {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: css })
    style.dataset.plugin = plugin
    document.head.append(style)
    return () => style.remove()
  })
}

export interface WrapperProps<Props> {
  /** DSH's own row. */
  readonly Row: ComponentType<Props>
  readonly props: Props
}

/**
 * Renders one kind of chat row through `Wrapper`, and as before if that throws. DSH lets a plugin replace such a row,
 * but only the first registration may render the tools' own views. So that registration stays, with a new component.
 */
export function wrapChatRow<Props extends object>(
  ctx: BrowserContext,
  kind: string,
  Wrapper: ComponentType<WrapperProps<Props>>,
): void {
  const originals = new Map<SlotEntry<Props>, ComponentType<Props>>()
  const wrap = () => {
    for (const entry of ctx.slots.entries<Props>(CHAT_ROW)) {
      if (entry.options.key !== kind || originals.has(entry)) continue
      const Row = entry.component
      originals.set(entry, Row)
      entry.component = (props) => (
        <OnCrash show={<Row {...props} />}>
          <Host.Provider value={ctx}>
            <Wrapper Row={Row} props={props} />
          </Host.Provider>
        </OnCrash>
      )
    }
  }
  ctx.effect(() => {
    wrap()
    const unsubscribe = ctx.slots.subscribe(CHAT_ROW, wrap)
    return () => {
      unsubscribe()
      for (const [entry, Row] of originals) entry.component = Row
    }
  })
}

class OnCrash extends Component<{ show: ReactNode; children: ReactNode }> {
  override state = { crashed: false }

  static getDerivedStateFromError = () => ({ crashed: true })

  override render() {
    return this.state.crashed ? this.props.show : this.props.children
  }
}
