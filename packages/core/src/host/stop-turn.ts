import { isHuman, isRepeatReminder, sourceOf } from './messages.ts'
import type { Message, PreStep } from './types.ts'

/**
 * Ends the turn with an error, the one ending that the user sees and that also halts a goal.
 * The host then drops the step's messages and leaves its queue asleep, so both are put right here.
 */
export function stopTurn({ agent, messages }: PreStep, reason: string, adviceSources: readonly string[]): never {
  const isAdvice = (message: Message) => isRepeatReminder(message) || adviceSources.includes(sourceOf(message))
  for (const message of messages) if (!isAdvice(message)) agent.inject(message)
  void agent
    .whenIdle()
    .then(() => {
      const queued = agent.inbox.nextTurn.findLast(isHuman)
      const steering = agent.inbox.nextStep.findLast(isHuman)
      if (queued && agent.inbox.remove(queued.id)) agent.followup(queued)
      else if (steering && agent.inbox.remove(steering.id)) agent.steer(steering)
    })
    .catch(() => {
      // The agent was disposed meanwhile, and its queue with it.
    })
  throw new Error(reason)
}
