import type { Agent } from '@deepseek-ai/dsh-agent'
import type { GenerateOptions } from '@deepseek-ai/dsh-llm'
import type { UserMessage } from '@deepseek-ai/dsh-session'
import { userMessage } from '../../../cli/src/in-process/boot.ts'
import { pairedCalls } from '../real/model/paired-calls.ts'
import type { Call, Conversation } from '../real/model/types.ts'
import { conversationOf } from './conversation.ts'
import type { Answer } from './scripted-adapter.ts'

/** A call that a script makes. Arguments given as a string are sent as they are. */
interface Use {
  readonly name: string
  readonly args: unknown
  readonly id?: string
}

/** Final text, one call, several calls, or a whole answer. */
export type Move = string | Use | Use[] | (Omit<Answer, 'calls'> & { calls?: Use[] })

/** Yields the model's moves, and is handed each one's call, or calls, with the results. */
export type Play = () => Generator<Move, void, Call & Call[]> | AsyncGenerator<Move, void, Call & Call[]>

export interface Request extends Conversation {
  /** The text of every message, for asking whether something is in view. */
  readonly text: string
}

/** One agent on the real loop, with a generator for its model. */
export class Chat {
  readonly requests: Request[] = []
  readonly calls: Call[] = []
  readonly ends: { kind: string; error?: { message: string } }[] = []
  /** Set by the bench, once the agent exists. */
  agent!: Agent
  dispose!: () => Promise<void>

  #moves?: ReturnType<Play>
  #awaiting: Call[] = []
  #failure?: unknown

  get last(): Request | undefined {
    return this.requests.at(-1)
  }

  /** The user-role texts that follow the last reply in the newest request. */
  get notices(): string[] {
    const messages = this.last?.messages ?? []
    const since = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    return since.filter(({ role }) => role === 'user').map(({ text }) => text)
  }

  /** How many requests changed something that the one before had sent. */
  get prefixBreaks(): number {
    const start = ({ tools, messages }: Request, length: number) => JSON.stringify([tools, messages.slice(0, length)])
    return this.requests.filter((request, i) => {
      const before = this.requests[i - 1]
      return before && start(request, before.messages.length) !== start(before, Infinity)
    }).length
  }

  /** Runs one turn, and throws what the script threw. When the script runs out, the model says that it is done. */
  async turn(play: Play, prompt: string | UserMessage = 'Do the task.'): Promise<void> {
    this.#moves = play()
    this.#awaiting = []
    this.agent.followup(typeof prompt === 'string' ? userMessage(prompt) : prompt)
    await this.agent.whenIdle()
    const failure = this.#failure
    this.#failure = undefined
    if (failure) throw failure
  }

  /** Runs one turn that makes the given moves, and returns its calls. */
  async play(...moves: Move[]): Promise<Call[]> {
    const first = this.calls.length
    await this.turn(function* () {
      for (const move of moves) yield move
    })
    return this.calls.slice(first)
  }

  async command(line: string): Promise<{ kind: string; text?: string } | undefined> {
    const commands = this.agent.ctx.get('commands')
    return (await commands?.execute(this.agent, line, [], new AbortController().signal))?.result
  }

  async answer(options: GenerateOptions): Promise<Answer> {
    try {
      const conversation = conversationOf(options)
      // It throws on a call without its result, as the real service does.
      pairedCalls(conversation.messages)
      this.requests.push({ ...conversation, text: conversation.messages.map(({ text }) => text).join('\n') })
      return this.#send(await this.#nextMove(conversation))
    } catch (error) {
      this.#failure ??= error
      return { text: 'The script has failed.' }
    }
  }

  async #nextMove({ messages }: Conversation): Promise<Move> {
    const results = messages.filter((message) => message.role === 'tool')
    for (const call of this.#awaiting) call.result ??= results.findLast(({ callId }) => callId === call.id)?.text
    const handed = this.#awaiting.length === 1 ? this.#awaiting[0] : this.#awaiting
    return (await this.#moves?.next(handed as Call & Call[]))?.value ?? 'Done.'
  }

  #send(move: Move): Answer {
    if (typeof move === 'string') return this.#send({ text: move })
    if (Array.isArray(move) || 'name' in move) return this.#send({ calls: [move].flat() })
    const first = this.calls.length + 1
    this.#awaiting = (move.calls ?? []).map((use, i) => ({ id: `call_${first + i}`, ...use }) as Call)
    this.calls.push(...this.#awaiting)
    const raw = (args: unknown) => (typeof args === 'string' ? args : JSON.stringify(args))
    return { ...move, calls: this.#awaiting.map(({ id, name, args }) => ({ id, name, arguments: raw(args) })) }
  }
}
