/** DSH's events, each as a plain callback. The protocol of each, such as when to call `next`, is kept here. */
import type { Context } from '@deepseek-ai/cordis'
import type { Result, Step } from '../types.ts'
import { listen, required } from './context.ts'
import { isHuman } from './messages.ts'
import { fromExecution } from './results.ts'
import { stopTurn } from './stop-turn.ts'
import type { Dispose, Execution, HostAgent, Message } from './types.ts'

/** After the host's tool guidance on every version, and before code mode's SDK listing. */
const GUIDANCE_ORDER = 3500

/** `deny` returns the reason for which a call must not run. */
export const onCall = (ctx: Context, deny: (exec: Execution) => Promise<string | undefined>, first = false): Dispose =>
  listen(
    ctx,
    'tools/pre-execute',
    async (exec, next) => {
      const reason = await deny(exec)
      return reason ? { kind: 'deny', reason } : next()
    },
    { prepend: first },
  )

/** Listens outermost, so that no other plugin's decision drops the message. */
export const onResult = (
  ctx: Context,
  add: (exec: Execution, result: () => Result) => Promise<Message | undefined>,
): Dispose =>
  listen(
    ctx,
    'tools/post-execute',
    async (exec, raw, next) => {
      const decision = await next()
      const others = decision.additionalContexts ?? []
      const message = await add(exec, () => fromExecution(exec.name, raw))
      // A message would reopen a turn that the tool has concluded.
      return message && !raw.concludesTurn ? { ...decision, additionalContexts: [...others, message] } : decision
    },
    { prepend: true },
  )

/** A message for the step's request, or the end of the turn. */
export type StepOutcome =
  /** Unless the request is `needed` for the results of calls, the message goes only with others. */
  | { readonly message: Message; readonly needed: boolean }
  | { readonly stop: string; readonly adviceSources: readonly string[] }

export const onStep = (
  ctx: Context,
  decide: (agent: HostAgent, step: Step) => Promise<StepOutcome | undefined>,
): Dispose =>
  listen(ctx, 'agent/pre-step', async (payload, next) => {
    const step = { number: payload.step, fromHuman: payload.messages.some(isHuman) }
    const outcome = await decide(payload.agent, step)
    if (!outcome) return next()
    if ('stop' in outcome) return step.fromHuman ? next() : stopTurn(payload, outcome.stop, outcome.adviceSources)
    const decision = await next()
    if (decision.kind === 'reject' || (!outcome.needed && decision.messages.length === 0)) return decision
    return { ...decision, messages: [...decision.messages, outcome.message] }
  })

/** Runs `before` ahead of the host's compaction, and what that returns after it. */
export const aroundCompaction = (ctx: Context, before: (agent: HostAgent) => Promise<() => unknown>): Dispose =>
  listen(
    ctx,
    'agent/pre-step',
    async ({ agent }, next) => {
      const after = await before(agent)
      const decision = await next()
      await after()
      return decision
    },
    { prepend: true },
  )

/** A message from `object` gives the agent one more step. */
export const onTurnEnding = (ctx: Context, object: (agent: HostAgent) => Promise<Message | undefined>): Dispose =>
  listen(ctx, 'agent/turn-stopping', async ({ agent }) => {
    const message = await object(agent)
    if (message) agent.steer(message)
  })

export const addGuidance = (ctx: Context, name: string, textFor: (agent?: HostAgent) => string): Dispose =>
  required(ctx, 'systemPrompt').section({
    name,
    order: GUIDANCE_ORDER,
    text: ({ agent }: { agent?: HostAgent }) => textFor(agent),
  })
