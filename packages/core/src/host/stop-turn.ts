import { listen } from './context.ts'
import { isHuman, isRepeatReminder, sourceOf } from './messages.ts'
import type { HostAgent, Message, PreStep } from './types.ts'

/** A constant, so that the module is looked for only when a turn is stopped. */
const LLM_MODULE = '@deepseek-ai/dsh-llm'

/**
 * Ends the turn with an error, the one ending that the user sees and that also halts a goal. The step's messages wait
 * for the next turn, except for advice on the last calls, which would be stale by then.
 */
export async function stopTurn(step: PreStep, reason: string, adviceSources: readonly string[]): Promise<never> {
  const { agent, messages } = step
  const isAdvice = (message: Message) => isRepeatReminder(message) || adviceSources.includes(sourceOf(message))
  // Up to 0.2.2 the host drops these messages. Later it queues those that are not pending, each as a turn of its own.
  for (const message of messages) if (!isAdvice(message)) agent.inject(message)
  // Not `whenIdle`: whoever has waited on that for longer would start the next turn first.
  const stopListening = listen(agent.ctx, 'agent/status', ({ agent: each, status }) => {
    if (each !== agent || status !== 'idle') return
    stopListening()
    for (const { id } of messages.filter(isAdvice)) agent.inbox.remove(id)
  })
  wakeForHuman(agent)
  throw await turnError(reason)
}

/** After a turn that ends with an error the host leaves its queue asleep, even with a person's message in it. */
export function wakeForHuman(agent: HostAgent): void {
  onceIdle(agent, () => {
    const queued = agent.inbox.nextTurn.findLast(isHuman)
    const steering = agent.inbox.nextStep.findLast(isHuman)
    if (queued && agent.inbox.remove(queued.id)) agent.followup(queued)
    else if (steering && agent.inbox.remove(steering.id)) agent.steer(steering)
  })
}

function onceIdle(agent: HostAgent, act: () => void): void {
  agent
    .whenIdle()
    .then(act)
    .catch(() => {
      // The agent was disposed meanwhile, and its queue with it.
    })
}

/** The host keeps the code of its own `LlmError` alone, and labels any other error UNKNOWN. */
async function turnError(reason: string): Promise<Error> {
  const code = /^[A-Z_]+(?=:)/.exec(reason)?.[0] ?? 'STOPPED'
  try {
    return new (await import(LLM_MODULE)).LlmError(reason, code)
  } catch {
    return new Error(reason)
  }
}
