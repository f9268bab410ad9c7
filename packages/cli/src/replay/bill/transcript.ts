import { remember } from '@dsh-lean-loop/core'
import type { Recording, Step } from '../recording.ts'

/** One message of a request. A tool result has the role `user`, as it has on the wire. */
export interface Sent {
  readonly role: 'user' | 'assistant'
  readonly text: string
}

/** The messages that one step adds to the history. */
export interface Exchange {
  readonly step: Step
  readonly summary?: Sent
  readonly prompts: readonly Sent[]
  readonly reply: Sent
  /** One for each of the step's calls. */
  readonly results: readonly Sent[]
}

/** A recording as the messages that a provider gets. Equal messages are one object, so they compare by identity. */
export class Transcript {
  readonly exchanges: readonly Exchange[]
  readonly #messages = { user: new Map<string, Sent>(), assistant: new Map<string, Sent>() }

  constructor({ steps }: Recording) {
    this.exchanges = steps.map((step) => ({
      step,
      summary: step.summary && this.message('user', step.summary.text),
      prompts: step.prompts.map(({ text }) => this.message('user', text)),
      reply: this.message('assistant', replyText(step)),
      results: step.calls.map(({ result }) => this.message('user', result)),
    }))
  }

  message(role: Sent['role'], text: string): Sent {
    return remember(this.#messages[role], text, () => ({ role, text }))
  }
}

export const replyText = ({ reasoning, text, calls }: Step): string =>
  reasoning + text + calls.map((call) => call.arguments).join('')

/** How many items two lists have in common at their start. */
export function sharedLength<Item>(a: readonly Item[], b: readonly Item[]): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
