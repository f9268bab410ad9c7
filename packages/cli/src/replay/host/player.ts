import { randomUUID } from 'node:crypto'
import { Context, type Plugin } from '@deepseek-ai/cordis'
import Agents from '@deepseek-ai/dsh-agent'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import Llm from '@deepseek-ai/dsh-llm'
import Sessions from '@deepseek-ai/dsh-session'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import type { Route } from '@dsh-lean-loop/core'
import { ScriptedAdapter } from '@dsh-lean-loop/testkit/in-process/scripted-adapter'
import type { Recording } from '../recording.ts'
import { type Observer, Playback } from './playback.ts'
import { standIn } from './stand-in.ts'

/** DSH's own loop with one of our plugins on it. It plays recordings one at a time, and no tool really runs. */
export class Player {
  /** What the plugin's own tools add to each request. */
  readonly schemaChars: number
  readonly #ctx: Context
  readonly #route: Route

  static async start(route: Route, plugin: object, config: object): Promise<Player> {
    const ctx = new Context()
    const bare = { includeHarnessIdentity: false }
    await ctx.plugin(SystemPrompt, bare as never)
    for (const service of [Llm, Sessions, Tools, Agents]) await ctx.plugin(service as never, {} as never)
    await ctx.plugin(AgentLoop, { agents: [] })
    // Code mode asks for a runtime before it offers `run_code`. No program ever reaches this one.
    ctx.provide('codeRuntime', { language: 'typescript' })
    await ctx.plugin(plugin as Plugin, config)
    return new Player(ctx, route)
  }

  private constructor(ctx: Context, route: Route) {
    this.#ctx = ctx
    this.#route = route
    this.schemaChars = JSON.stringify(ctx.tools.schemas()).length
  }

  async play(recording: Recording, observer: Observer): Promise<void> {
    const playback = new Playback(recording, observer)
    await using cleanup = new AsyncDisposableStack()

    // The plugins and the log read the time from `Date.now`, and the life of a cache depends on it.
    const { now } = Date
    cleanup.defer(() => void Object.assign(Date, { now }))
    Date.now = () => playback.now

    const model = new ScriptedAdapter(() => playback.answer(), recording)
    cleanup.defer(this.#ctx.llm.registerAdapter([this.#route.provider], model))
    const { agent, dispose } = await this.#ctx.agents.create({
      sessionId: randomUUID() as never,
      agentOptions: this.#route,
      setup: (scope) => standIn(scope, recording),
    })
    cleanup.defer(dispose)
    await playback.drive(agent)
  }
}
