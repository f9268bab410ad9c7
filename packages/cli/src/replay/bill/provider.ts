import { blocksOf, type Message } from '@dsh-lean-loop/core'
import type { Provider } from '../host/playback.ts'
import type { Meter } from './meter.ts'
import type { Tariff } from './tariff.ts'
import { type Sent, sharedLength, type Transcript } from './transcript.ts'

/** Measures the requests that the real loop sends, and reports their tokens back to it as a provider would. */
export function meteredProvider(transcript: Transcript, meter: Meter, tariff: Tariff): Provider {
  const asSent = (message: Message) =>
    transcript.message(message.role === 'assistant' ? 'assistant' : 'user', textOf(message))
  let previous: readonly Message[] = []
  let sent: readonly Sent[] = []
  return (step, messages) => {
    const shared = sharedLength(previous, messages)
    previous = messages
    sent = sent.slice(0, shared).concat(messages.slice(shared).map(asSent))
    const { hit, miss, output } = tariff.tokensOf(meter.measure(step, sent))
    return { inputTokens: Math.round(miss), cacheReadTokens: Math.round(hit), outputTokens: Math.round(output) }
  }
}

const textOf = (message: Message): string =>
  blocksOf(message)
    .map((block) => block.text ?? block.arguments)
    .join('')
