import { History } from './history.ts'
import { required } from './host/context.ts'
import { type File, findFile } from './host/files.ts'
import { replaceNodes } from './host/session.ts'
import type { HostAgent } from './host/types.ts'
import { remember } from './remember.ts'
import type { Entry, Node, Notice } from './types.ts'

const agents = new WeakMap<HostAgent, Agent>()

/** A running agent, as the plugins see it. */
export class Agent {
  readonly #host: HostAgent
  readonly #history: History

  static of(host: HostAgent): Agent {
    return remember(agents, host, () => new Agent(host))
  }

  private constructor(host: HostAgent) {
    this.#host = host
    this.#history = new History(host.session)
  }

  get history(): History {
    return this.#history.sync()
  }

  /** The first of the named tools that this agent has. */
  tool<Name extends string>(...names: readonly Name[]): Name | undefined {
    return names.find((name) => this.#definition(name))
  }

  /** Whether the shell keeps its directory between calls, as the `minimal` preset's does. */
  hasPersistentShell(name: string): boolean {
    return !('workdir' in (this.#definition(name)?.parameters.properties ?? {}))
  }

  /** Undefined when the host has no `fs` service or cannot resolve the path. */
  file(path: string): Promise<File | undefined> {
    return findFile(this.#host, path)
  }

  /** Replaces neighbouring nodes in the model's view. The log and the user's transcript keep them. */
  replace(nodes: readonly Node[], notice: Notice): void {
    replaceNodes(this.#host, nodes, notice)
  }

  #definition(name: string) {
    return required(this.#host.ctx, 'tools').get(name, this.#host)
  }
}

/** State that each agent has its own copy of, and that goes when the agent does. */
export function perAgent<State>(create: (agent: Agent) => State): (agent: Agent) => State {
  const states = new WeakMap<Agent, State>()
  return (agent) => remember(states, agent, () => create(agent))
}

/** Per-agent state that is derived from the session's log: it has observed every entry whenever it is handed out. */
export function follow<State extends { observe(entry: Entry): void }>(create: () => State): (agent: Agent) => State {
  const followerOf = perAgent(() => ({ state: create(), next: 0 }))
  return (agent) => {
    const follower = followerOf(agent)
    const { entries } = agent.history
    while (follower.next < entries.length) follower.state.observe(entries[follower.next++] as Entry)
    return follower.state
  }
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
