import { randomUUID } from 'node:crypto'
import { Context, type Plugin } from '@deepseek-ai/cordis'
import Agents from '@deepseek-ai/dsh-agent'
import AgentLoop from '@deepseek-ai/dsh-agent-loop'
import Llm from '@deepseek-ai/dsh-llm'
import Sessions from '@deepseek-ai/dsh-session'
import SystemPrompt, { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import { historyOf, type Report, reportOn, type Session } from '@dsh-lean-loop/core'
import { ScriptedAdapter } from '../../in-process/scripted-adapter.ts'
import type { Call, Recording } from '../recording.ts'
import type { Mounted } from './lineups.ts'
import { Playback, type Provider } from './playback.ts'
import { standIn } from './stand-in.ts'

export interface Played {
  /** What `/lean` would have said at the end. */
  readonly report: Report
  /** The recorded call behind each id in the report. */
  readonly calls: ReadonlyMap<string, Call>
}

/** DSH's own loop with plugins of ours on it. It plays recordings one at a time, and no tool really runs. */
export class Player {
  /** What the plugins add to the system prompt and the tools. */
  readonly ownChars: number
  readonly #ctx: Context

  /** Mounts each plugin with its config. They take their prices from the DSH at `baseUrl`. */
  static async start(plugins: readonly Mounted[], baseUrl?: string): Promise<Player> {
    const ctx = Object.assign(new Context(), { baseUrl })
    await ctx.plugin(SystemPrompt, { includeHarnessIdentity: false } as never)
    for (const service of [Llm, Sessions, Tools, Agents]) await ctx.plugin(service as never, {} as never)
    await ctx.plugin(AgentLoop, { agents: [] })
    // Code mode asks for a runtime before it offers `run_code`. No program ever reaches this one.
    ctx.provide('codeRuntime', { language: 'typescript' })
    for (const [plugin, config] of plugins) await ctx.plugin(plugin as Plugin, config)
    const prompt = renderPrompt(await ctx.systemPrompt.assemble())
    return new Player(ctx, prompt.length + JSON.stringify(ctx.tools.schemas()).length)
  }

  private constructor(ctx: Context, ownChars: number) {
    this.#ctx = ctx
    this.ownChars = ownChars
  }

  /** What `/lean` says of a stored session. */
  reportOn(session: Session): Report {
    return reportOn(this.#ctx, session)
  }

  async play(recording: Recording, provider: Provider): Promise<Played> {
    const playback = new Playback(recording, provider)
    await using cleanup = new AsyncDisposableStack()

    // The plugins and the log read the time from `Date.now`, and the life of a cache depends on it.
    const { now } = Date
    cleanup.defer(() => void Object.assign(Date, { now }))
    Date.now = () => playback.now

    const routes = recording.steps.map(({ route }) => route)
    const providers = [...new Set(routes.map((route) => route.provider))]
    cleanup.defer(this.#ctx.llm.registerAdapter(providers, new ScriptedAdapter(() => playback.answer())))
    const { agent, dispose } = await this.#ctx.agents.create({
      sessionId: randomUUID() as never,
      agentOptions: routes[0],
      setup: (scope) => standIn(scope, recording),
    })
    cleanup.defer(dispose)
    const session = agent.session as never
    const history = historyOf(this.#ctx, session)
    cleanup.defer(this.#ctx.provide('fs', playback.fileService(history)))
    await playback.drive(agent, history)
    return { report: this.reportOn(session), calls: playback.calls }
  }
}
