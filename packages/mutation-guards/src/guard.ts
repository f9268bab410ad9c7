import {
  type Agent,
  isShell,
  type LiveCall,
  type Notice,
  perTurn,
  type Result,
  type Verdict,
} from '@dsh-lean-loop/core'
import type { Policy } from './config.ts'
import { Keeper } from './copies/keeper.ts'
import { shownPath } from './copies/paths.ts'
import type { Store } from './copies/store.ts'
import { Judge } from './judge/judge.ts'
import { verdictOn } from './judge/verdict.ts'
import { casualtyNotice } from './messages.ts'

/** Guards one agent's files: it judges each call beforehand, and checks on it afterwards. */
export class Guard {
  readonly #agent: Agent
  readonly #policy: Policy
  readonly #turnOf = perTurn(() => ({ judge: new Judge(this.#agent, this.#policy), reminders: 0 }))
  readonly #keeper: Keeper
  readonly #advice = new WeakMap<LiveCall, Notice>()

  constructor(agent: Agent, policy: Policy, store: Store) {
    this.#agent = agent
    this.#policy = policy
    this.#keeper = new Keeper(agent, store)
  }

  async beforeCall(call: LiveCall): Promise<Verdict | undefined> {
    const findings = await this.#turnOf(this.#agent).judge.beforeCall(call)
    const { refusal, advice } = verdictOn(findings, call, this.#agent, this.#policy)
    if (refusal && this.#agent.history.rulesOn) return { refusal, enforce: true }
    if (advice) this.#advice.set(call, advice)
    if (this.#policy.contentLoss !== 'off') this.#keeper.beforeCall(call, findings)
    return undefined
  }

  /** Advice comes only after a call that went through. After any other, it would contradict the way on. */
  advise(call: LiveCall, { status }: Result): Notice | undefined {
    const advice = this.#advice.get(call)
    if (!advice || status === 'failed' || status === 'refused' || !this.#agent.history.rulesOn) return undefined
    const turn = this.#turnOf(this.#agent)
    return advice.code !== 'FILE_REWRITE' || turn.reminders++ < this.#policy.reminderLimit ? advice : undefined
  }

  afterCall(call: LiveCall, result: Result): Notice | undefined {
    const { casualties, created } = this.#keeper.afterCall(call, result)
    this.#turnOf(this.#agent).judge.afterCall(call, result, created)
    const { history } = this.#agent
    if (casualties.length === 0 || !history.rulesOn) return undefined
    return casualtyNotice(casualties, (path) => shownPath(path, history), isShell(call.name) ? call.name : undefined)
  }
}
