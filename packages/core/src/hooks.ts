import type { Context } from '@deepseek-ai/cordis'
import { Agent } from './agent.ts'
import { ToolCall } from './call.ts'
import { Faults } from './faults.ts'
import { listen, optional, required } from './host/context.ts'
import type { File } from './host/files.ts'
import { isHuman, isRepeatReminder, toMessage } from './host/messages.ts'
import { fromExecution } from './host/results.ts'
import { stopTurn } from './host/stop-turn.ts'
import type { Dispose, Execution, HostAgent, Message } from './host/types.ts'
import { formatRefusal } from './refusal.ts'
import { type Command, registerCommand, registerTool, type Tool } from './registrations.ts'
import { remember } from './remember.ts'
import type { LiveCall, Notice, Refusal, Report, Result, Verdict } from './types.ts'

type Maybe<Value> = Value | undefined | Promise<Value | undefined>

export interface Step {
  /** From 1 in each turn. A retried request stays in its step. */
  readonly number: number
  /** Whether the step opens with a message that a person has just sent. */
  readonly fromHuman: boolean
}

/** After the host's tool guidance on every version, and before code mode's SDK listing. */
const GUIDANCE_ORDER = 3500

const liveCalls = new WeakMap<Execution, LiveCall>()

/** Where a plugin's rules attach. They run only for agents that this mount acts for, and their faults are contained. */
export class Hooks {
  /** The plugin's part of `/lean`. */
  report?: (agent: Agent) => Report

  readonly #ctx: Context
  readonly #name: string
  readonly #actsFor: (agent: HostAgent) => boolean
  readonly #faults: Faults
  readonly #disposers: Dispose[] = []

  constructor(ctx: Context, name: string, actsFor: (agent: HostAgent) => boolean) {
    this.#ctx = ctx
    this.#name = name
    this.#actsFor = actsFor
    this.#faults = new Faults(name)
  }

  /** Judges a call before it runs. Advice reaches the model after the call's result. */
  beforeCall(judge: (call: LiveCall, agent: Agent) => Maybe<Verdict>): void {
    const advice = new WeakMap<Execution, Refusal>()
    this.onDispose(
      listen(this.#ctx, 'tools/pre-execute', async (exec, next) => {
        const verdict = await this.#run('beforeCall', exec.agent, (agent) =>
          agent.history.refusalsOn ? judge(liveCall(exec), agent) : undefined,
        )
        if (verdict?.enforce) return { kind: 'deny', reason: formatRefusal(verdict.refusal) }
        if (verdict) advice.set(exec, verdict.refusal)
        return next()
      }),
    )
    this.#afterExecution('beforeCall', (exec, _result, _agent, others) => {
      const { code, message, nextAction } = advice.get(exec) ?? {}
      const reminded = code === 'NO_PROGRESS' && others.some(isRepeatReminder)
      return code && !reminded ? { source: 'loop-advice', summary: code, text: `${message} ${nextAction}` } : undefined
    })
  }

  /** Sees each result, a refusal too, and may add a notice after it. */
  afterCall(react: (call: LiveCall, result: Result, agent: Agent) => Maybe<Notice>): void {
    this.#afterExecution('afterCall', (exec, result, agent) => react(liveCall(exec), result(), agent))
  }

  /** Learns, at no cost, which version of a file the host's `read` has just met. */
  onRead(note: (file: Pick<File, 'key' | 'version'>, agent: Agent) => void): void {
    this.onDispose(
      listen(this.#ctx, 'fs/observed', ({ targetKey: key }, { version }, exec) => {
        if (exec?.name === 'read') void this.#run('onRead', exec.agent, (agent) => note({ key, version }, agent))
      }),
    )
  }

  /** May add a notice to a request that is needed anyway, or stop the turn. A person's message is never stopped. */
  beforeStep(decide: (step: Step, agent: Agent) => Notice | { stop: string } | undefined): void {
    this.onDispose(
      listen(this.#ctx, 'agent/pre-step', async (payload, next) => {
        const step = { number: payload.step, fromHuman: payload.messages.some(isHuman) }
        const outcome = await this.#run('beforeStep', payload.agent, (agent) => decide(step, agent))
        if (!outcome) return next()
        if ('stop' in outcome) return step.fromHuman ? next() : stopTurn(payload, outcome.stop)
        const decision = await next()
        if (decision.kind === 'reject') return decision
        const needed = await this.#run('beforeStep', payload.agent, ({ history }) =>
          step.number > 1 && history.lastReply?.calls.length ? true : decision.messages.length > 0,
        )
        if (!needed) return decision
        return { ...decision, messages: [...decision.messages, toMessage(payload.agent.session, outcome)] }
      }),
    )
  }

  /** The one moment to change the view: ahead of the host's compaction, and again if that has changed the view. */
  betweenSteps(reshape: (agent: Agent) => void): void {
    const listener = listen(
      this.#ctx,
      'agent/pre-step',
      async ({ agent: host }, next) => {
        const charsBefore = await this.#run('betweenSteps', host, (agent) => {
          reshape(agent)
          return agent.history.view.chars
        })
        const decision = await next()
        await this.#run('betweenSteps', host, (agent) => {
          if (charsBefore !== undefined && agent.history.view.chars !== charsBefore) reshape(agent)
        })
        return decision
      },
      { prepend: true },
    )
    this.onDispose(listener)
  }

  /** Runs when the model has ended its turn of its own accord. A notice gives it one more step. */
  beforeTurnEnd(object: (agent: Agent) => Notice | undefined): void {
    this.onDispose(
      listen(this.#ctx, 'agent/turn-stopping', async ({ agent: host }) => {
        const notice = await this.#run('beforeTurnEnd', host, (agent) => {
          const reply = agent.history.lastReply
          return reply?.calls.length === 0 && !reply.truncated ? object(agent) : undefined
        })
        if (notice) host.steer(toMessage(host.session, notice))
      }),
    )
  }

  /** Adds a fixed section to the system prompt. */
  guidance(text: string): void {
    const section = {
      name: `dsh-lean-loop:${this.#name}`,
      order: GUIDANCE_ORDER,
      text: ({ agent }: { agent?: HostAgent }) => (!agent || this.#actsFor(agent) ? text : ''),
    }
    this.onDispose(required(this.#ctx, 'systemPrompt').section(section))
  }

  tool<Input>(tool: Tool<Input>): void {
    this.onDispose(registerTool(this.#ctx, tool))
  }

  command(command: Command): void {
    this.onDispose(registerCommand(this.#ctx, command))
  }

  /** The running agent of a session, if this mount acts for it. */
  agentOf(sessionId: string): Agent | undefined {
    const host = optional(this.#ctx, 'agents')?.get(sessionId)
    return host && this.#actsFor(host) ? Agent.of(host) : undefined
  }

  onDispose(dispose: Dispose): void {
    this.#disposers.push(dispose)
  }

  dispose(): void {
    for (const dispose of this.#disposers.splice(0).reverse()) dispose()
  }

  /** Listens outermost, so that `react` knows what the other plugins have added. */
  #afterExecution(
    hook: string,
    react: (exec: Execution, result: () => Result, agent: Agent, others: readonly Message[]) => Maybe<Notice>,
  ): void {
    const listener = listen(
      this.#ctx,
      'tools/post-execute',
      async (exec, raw, next) => {
        const decision = await next()
        const others = decision.additionalContexts ?? []
        const result = () => fromExecution(exec.name, raw)
        const notice = await this.#run(hook, exec.agent, (agent) => react(exec, result, agent, others))
        // A notice would reopen a turn that the tool has concluded.
        if (!notice || !exec.agent || raw.concludesTurn) return decision
        return { ...decision, additionalContexts: [...others, toMessage(exec.agent.session, notice)] }
      },
      { prepend: true },
    )
    this.onDispose(listener)
  }

  #run<Value>(hook: string, host: HostAgent | undefined, rule: (agent: Agent) => Maybe<Value>) {
    return this.#faults.contain(hook, () => (host && this.#actsFor(host) ? rule(Agent.of(host)) : undefined))
  }
}

const liveCall = (exec: Execution): LiveCall =>
  remember(liveCalls, exec, () => {
    const { callId, name, arguments: input, parent, rootCallId } = exec
    return Object.assign(new ToolCall(callId, name, input), { parentId: parent && rootCallId })
  })
