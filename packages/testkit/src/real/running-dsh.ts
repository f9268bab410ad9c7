import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type BirpcReturn, createBirpc } from 'birpc'
import type { ResultPromise } from 'execa'
import type { HttpModel } from './model/http-model.ts'
import type { Call, Exchange, Script } from './model/types.ts'
import type { AgentSetup, CommandResult, RemoteControl, TurnEnd } from './remote-control.ts'

/** What one message from the user led to, in any agent. */
export interface Turn {
  /** How the agent's turns ended: one, unless a goal or a subagent's report started more. */
  ends: TurnEnd[]
  requests: Exchange[]
  calls: Call[]
}

export interface RemoteAgent {
  sessionId: string
  /** Sends a message, with `script` playing the model, and waits until DSH is idle. */
  ask(text: string, script?: Script): Promise<Turn>
  /** Runs a slash command, and waits until DSH is idle. */
  command(line: string): Promise<CommandResult>
  /** Runs a function inside DSH. It travels as source text, so it cannot use variables from around it. */
  evaluate<Value>(inside: (ctx: Context, agent: Agent) => Value): Promise<Awaited<Value>>
}

export const SPAWN_OPTIONS = { ipc: true, all: true, reject: false, stdin: 'ignore', extendEnv: false } as const

export type DshProcess = ResultPromise<typeof SPAWN_OPTIONS & { cwd: string; env: NodeJS.ProcessEnv }>

/** A real `dsh` process. When it dies, every pending call rejects with its output. */
export class RunningDsh implements AsyncDisposable {
  readonly process: DshProcess
  /** What it has written to stdout and stderr so far. */
  output = ''
  readonly #model: HttpModel
  readonly #remote: BirpcReturn<RemoteControl>

  constructor(child: DshProcess, model: HttpModel) {
    this.process = child
    this.#model = model
    this.#remote = createBirpc<RemoteControl>(
      {},
      { post: (message) => child.sendMessage(message), on: (listener) => void this.#listen(listener), timeout: -1 },
    )
    child.all.on('data', (chunk) => (this.output += chunk))
    child.then(() => this.#remote.$close(new Error(`dsh exited:\n${this.output}`)))
  }

  async createAgent(setup: AgentSetup = {}): Promise<RemoteAgent> {
    const sessionId = `session-${randomUUID()}`
    await this.#remote.create(sessionId, setup)
    return this.agent(sessionId)
  }

  async resumeAgent(sessionId: string, setup: AgentSetup = {}): Promise<RemoteAgent> {
    await this.#remote.resume(sessionId, setup)
    return this.agent(sessionId)
  }

  /** An agent that is alive already. */
  agent(sessionId: string): RemoteAgent {
    return {
      sessionId,
      ask: (text, script) => this.#ask(sessionId, text, script),
      command: (line) => this.#remote.command(sessionId, line),
      evaluate: (inside) => this.#remote.evaluate(String(inside), sessionId) as never,
    }
  }

  /** Runs a function inside DSH. It travels as source text, so of what is around it, it can use only `argument`. */
  evaluate<Value, Argument>(inside: (ctx: Context, argument: Argument) => Value, argument?: Argument) {
    const source = `(ctx) => (${inside})(ctx, ${JSON.stringify(argument)})`
    return this.#remote.evaluate(source) as Promise<Awaited<Value>>
  }

  /** Shuts DSH down and waits for its exit. `SIGKILL` makes it a crash. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.process.kill(signal)
    await this.process
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  async #listen(listener: (message: unknown) => void): Promise<void> {
    for await (const message of this.process.getEachMessage()) listener(message)
  }

  async #ask(sessionId: string, text: string, script: Script = () => 'Done.'): Promise<Turn> {
    const { requests, calls, faults } = this.#model
    const before = { requests: requests.length, calls: calls.length }
    this.#model.script = script
    const ends = await this.#remote.ask(sessionId, text)
    const [fault] = faults.splice(0)
    if (fault) throw fault
    return { ends, requests: requests.slice(before.requests), calls: calls.slice(before.calls) }
  }
}
