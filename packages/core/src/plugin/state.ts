import { remember } from '../remember.ts'
import type { Agent } from '../types.ts'

/** State that each agent has its own copy of, and that goes when the agent does. */
export function perAgent<State>(create: (agent: Agent) => State): (agent: Agent) => State {
  const states = new WeakMap<Agent, State>()
  return (agent) => remember(states, agent, () => create(agent))
}

/** Per-agent state that starts afresh with each turn. */
export function perTurn<State>(create: () => State): (agent: Agent) => State {
  const slotOf = perAgent(() => ({ turn: -1, state: create() }))
  return (agent) => {
    const slot = slotOf(agent)
    const turn = agent.history.turnsEnded
    if (slot.turn !== turn) Object.assign(slot, { turn, state: create() })
    return slot.state
  }
}
