import type { Context } from '@deepseek-ai/cordis'
import { addCommand, type HostCommand } from '../host/commands.ts'
import { runningAgent } from '../host/context.ts'
import * as events from '../host/listeners.ts'
import { toMessage } from '../host/messages.ts'
import { onRetry, watchPrompt } from '../host/replace-timing.ts'
import { onReply } from '../host/stream.ts'
import type { Dispose, Execution, HostAgent } from '../host/types.ts'
import { formatRefusal } from '../refusal.ts'
import type { Agent, Command, Hooks, LiveCall, Maybe, Notice, Result, Verdict } from '../types.ts'
import { agentOf, historyOf, liveCallOf } from './agent.ts'
import { containFaults } from './faults.ts'
import { activeMount, activeMounts, type Mount } from './mounts.ts'
import { registerTool } from './tools.ts'

/** The source of the advice that stands in for a refusal when a rule only observes. */
const ADVICE = 'loop-advice'

/** The hooks of one mount of the plugin `name`. Whatever they register, they hand to `keep`. */
export function createHooks(ctx: Context, name: string, mount: Mount, keep: (dispose: Dispose) => void): Hooks {
  const contain = containFaults(name)
  const actsFor = (host: HostAgent) => activeMount(ctx, name, host) === mount

  const run = <Value>(
    hook: string,
    host: HostAgent | undefined,
    rule: (agent: Agent, host: HostAgent) => Maybe<Value>,
  ) => contain(hook, () => (host && actsFor(host) ? rule(agentOf(host), host) : undefined))

  type Reaction = (call: LiveCall, result: () => Result, agent: Agent) => Maybe<Notice>
  const afterResult = (hook: string, react: Reaction) =>
    events.onResult(ctx, (exec: Execution, result) =>
      run(hook, exec.agent, async (agent, host) => {
        const notice = await react(liveCallOf(exec, host), result, agent)
        return notice && toMessage(host.session, notice, agent.history.pending(exec.rootCallId)?.handle)
      }),
    )

  return {
    beforeCall(judge, options) {
      const advised = new WeakMap<LiveCall, Verdict>()
      const deny = (exec: Execution) =>
        run('beforeCall', exec.agent, async (agent, host) => {
          const call = liveCallOf(exec, host)
          const { rulesOn } = agent.history
          const verdict = rulesOn || options?.always ? await judge(call, agent) : undefined
          if (!verdict || !rulesOn) return undefined
          advised.set(call, verdict)
          return verdict.enforce ? formatRefusal(verdict.refusal) : undefined
        })
      keep(events.onCall(ctx, deny, options?.first))
      keep(
        afterResult('beforeCall', (call, result) => {
          const verdict = advised.get(call)
          // A refusal, by this plugin or another, is the one message about its call.
          if (!verdict || result().refusal) return undefined
          const { code, message, nextAction } = verdict.refusal
          return { source: ADVICE, code, summary: 'advice', text: `${message} ${nextAction}` }
        }),
      )
    },

    afterCall: (react) => keep(afterResult('afterCall', (call, result, agent) => react(call, result(), agent))),

    beforeStep: (decide) =>
      keep(
        events.onStep(ctx, (host, step) =>
          run('beforeStep', host, (agent): events.StepOutcome | undefined => {
            const outcome = decide(step, agent)
            if (!outcome) return undefined
            if ('stop' in outcome) return { ...outcome, adviceSources: adviceSources(ctx, host) }
            const needed = step.number > 1 && Boolean(agent.history.lastReply?.calls.length)
            return { message: toMessage(host.session, outcome), needed }
          }),
        ),
      ),

    betweenSteps(reshape) {
      keep(watchPrompt(ctx))
      keep(
        events.aroundCompaction(ctx, async (host) => {
          const reshapeUnless = (chars?: number) =>
            run('betweenSteps', host, async (agent) => {
              if (agent.history.view.chars !== chars) await reshape(agent)
              return agent.history.view.chars
            })
          const chars = await reshapeUnless()
          return () => chars !== undefined && reshapeUnless(chars)
        }),
      )
    },

    beforeRetry: (react) => keep(onRetry(ctx, async (host) => run('beforeRetry', host, react))),

    beforeTurnEnd: (object) =>
      keep(
        events.onTurnEnding(ctx, (host) =>
          run('beforeTurnEnd', host, (agent) => {
            const reply = agent.history.lastReply
            const notice = reply?.calls.length === 0 && !reply.truncated ? object(agent) : undefined
            return notice && toMessage(host.session, notice)
          }),
        ),
      ),

    onReply: (watch) =>
      keep(
        onReply(
          ctx,
          (host, humanWaits) =>
            run('onReply', host, (agent) => (agent.history.rulesOn ? watch(agent, humanWaits) : undefined)),
          (rule) => contain('onReply', rule),
        ),
      ),

    guidance: (text) =>
      keep(events.addGuidance(ctx, `dsh-lean-loop:${name}`, (host) => (!host || actsFor(host) ? text : ''))),

    tool(tool) {
      mount.tools?.set(tool.name, { effect: tool.effect, carries: tool.carries })
      keep(registerTool(ctx, tool))
    },

    command: (command) => keep(addCommand(ctx, forHost(command))),

    subcommand: (command) => void mount.subcommands?.set(command.name, forHost(command)),

    report(part) {
      mount.report = (session) => part(historyOf(ctx, session))
    },

    agentOf(sessionId) {
      const host = runningAgent(ctx, sessionId)
      return host && actsFor(host) ? agentOf(host) : undefined
    },

    onDispose: keep,
  }
}

const forHost = (command: Command): HostCommand => ({
  ...command,
  run: (input, host) => command.run(input, agentOf(host)),
})

const adviceSources = (ctx: Context, host: HostAgent): string[] => [
  ADVICE,
  ...activeMounts(ctx, host).flatMap(({ advice = [] }) => advice),
]
