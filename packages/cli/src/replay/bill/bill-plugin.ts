import { blocksOf, CHARS_PER_TOKEN, type Message, remember } from '@dsh-lean-loop/core'
import type { Player } from '../host/player.ts'
import type { Recording } from '../recording.ts'
import { type Meter, type Sent, sharedLength } from './meter.ts'

/** Bills the requests that the real loop sends, and reports the cache hits back to it as a provider would. */
export function billPlugin(player: Player, recording: Recording, meter: Meter): Promise<void> {
  const known = new Map<string, Sent>()
  const asSent = (message: Message) => remember(known, message.id, () => ({ text: textOf(message) }))
  let previous: readonly Message[] = []
  let sent: readonly Sent[] = []
  return player.play(recording, {
    request(step, messages) {
      const shared = sharedLength(previous, messages)
      previous = messages
      sent = sent.slice(0, shared).concat(messages.slice(shared).map(asSent))
      const { hit, missed } = meter.bill(step, sent)
      return { inputTokens: tokens(missed), cacheReadTokens: tokens(hit), outputTokens: 0 }
    },
  })
}

const textOf = (message: Message): string =>
  blocksOf(message)
    .map((block) => block.text ?? block.arguments)
    .join('')

const tokens = (chars: number): number => Math.floor(chars / CHARS_PER_TOKEN)
