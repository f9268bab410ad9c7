/** The browser half of the web UI: wiring to DSH's slots. */
import { CallRow } from './chat/call-row.tsx'
import { CommandAnswer, CommandLine } from './chat/command.tsx'
import { StoppedRow } from './chat/stopped-row.tsx'
import { Chip } from './chip.tsx'
import { echoCommand } from './host/commands.ts'
import { addStyle, CHAT_ROW, fillSlot, wrapChatRow } from './host/slots.tsx'
import type { BrowserContext } from './host/types.ts'
import { MESSAGES, NAMESPACE } from './messages.ts'
import { Card } from './settings/card.tsx'
import style from './style.css'
import { Tab } from './tab/tab.tsx'

const id = 'dsh-lean-loop'
/** `configForms` came with the web UI of 0.2. An older page has slots of the same names, but no server half. */
const SERVICES = ['slots', 'locale', 'remote', 'remote.commands', 'uiConversation', 'configForms']

/** DSH's page does not start while a plugin waits or has failed, unless that plugin is nested, as this one is. */
export const apply = (outer: BrowserContext) =>
  outer.inject(SERVICES, (ctx) => {
    const text = ctx.locale.bind(NAMESPACE)
    ctx.effect(() => ctx.locale.register(NAMESPACE, MESSAGES))
    addStyle(ctx, id, style)

    fillSlot(ctx, { name: 'conversation.composer.dock', id, order: 50 }, Chip)
    fillSlot(ctx, { name: 'conversation.view', id, order: 50, label: () => text('name') }, Tab)
    fillSlot(ctx, { name: 'plugins.bundle.config', key: id }, Card)

    fillSlot(ctx, { name: 'conversation.chat.commandview', key: 'lean' }, CommandAnswer)
    fillSlot(ctx, { name: CHAT_ROW, key: id }, CommandLine)
    echoCommand(ctx, 'lean', id)
    wrapChatRow(ctx, 'tool-call', CallRow)
    wrapChatRow(ctx, 'turn-error', StoppedRow)
  })
