import { randomUUID } from 'node:crypto'
import { type Answer, Bench, type Chat, ScriptedAdapter, userMessage } from '@dsh-lean-loop/testkit'
import type { ToolUse } from '@dsh-lean-loop/testkit/real'
import { Stopwatch } from './stopwatch.ts'

const ROUTE = { provider: 'benchmark', model: 'deepseek-flash' }
/** Streamed in 16-character deltas, this puts some 30 chunk events into the log at each step. */
const REASONING = 'The last result narrows it down, so the next thing to check is the caller. '.repeat(5)

export type Agent = Chat['agent']

export interface Lap {
  readonly hooksMs: number
  readonly betweenStepsMs: number
  readonly stepMs: number
}

export interface RigOptions {
  readonly plugins: boolean
  readonly fold?: boolean
}

/** The real loop and tools, with or without every plugin at its defaults. Unlike a test's chat, it keeps no request. */
export class Rig implements AsyncDisposable {
  readonly bench: Bench
  /** One for each step so far. */
  readonly laps: Lap[] = []
  /** The text of each tool error so far. */
  readonly errors: string[] = []
  /** How many replacements in the view were folds, and how many were not. */
  readonly rewrites = { folds: 0, others: 0 }
  #script: ToolUse[] = []
  #calls = 0

  static async start({ plugins, fold = true }: RigOptions): Promise<Rig> {
    const stopwatch = new Stopwatch()
    const rig = new Rig(await Bench.start(), stopwatch)
    for (const [entry, config] of Object.entries(plugins ? { policy: {}, offload: { fold }, replies: {} } : {})) {
      const built = await import(new URL(`../../packages/bundle/dist/${entry}.js`, import.meta.url).href)
      await stopwatch.watch(rig.bench.ctx).plugin(built.default, config)
    }
    return rig
  }

  private constructor(bench: Bench, stopwatch: Stopwatch) {
    this.bench = bench
    bench.ctx.llm.registerAdapter([ROUTE.provider], new ScriptedAdapter(() => this.#answer(), { deltaChars: 16 }))
    let start = 0
    bench.ctx.on('session/event', (_session, event) => {
      const { type } = event
      if ('surfaceOp' in event && event.surfaceOp !== 'append')
        this.rewrites[JSON.stringify(event.data).includes('"text":"[folded') ? 'folds' : 'others']++
      if (type === 'step/end')
        this.laps.push({
          betweenStepsMs: stopwatch.betweenStepsMs,
          hooksMs: stopwatch.lap(),
          stepMs: performance.now() - start,
        })
      if (type === 'step/end' || type === 'turn/start') start = performance.now()
    })
    bench.ctx.on('tools/result', (_exec, { error }) => void (error && this.errors.push(error.message)))
  }

  createAgent() {
    const { ctx, cwd } = this.bench
    return ctx.agents.create({ sessionId: randomUUID() as never, meta: { cwd }, agentOptions: ROUTE })
  }

  /** Runs a turn with a step for each call, and one more for the closing reply. */
  async turn(agent: Agent, calls: readonly ToolUse[]): Promise<void> {
    this.#script = calls.toReversed()
    agent.followup(userMessage('Carry on with the task.'))
    await agent.whenIdle()
    if (this.#script.length > 0) throw new Error(`the turn ended early: ${this.errors.at(-1)}`)
  }

  get lastCallId(): string {
    return `call_${this.#calls}`
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.bench.dispose()
  }

  #answer(): Answer {
    const use = this.#script.pop()
    if (!use) return { reasoning: REASONING, text: 'Done.' }
    this.#calls++
    return {
      reasoning: REASONING,
      calls: [{ id: this.lastCallId, name: use.name, arguments: JSON.stringify(use.args) }],
    }
  }
}
