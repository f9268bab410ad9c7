import type { Context } from '@deepseek-ai/cordis'
import { boot } from '@dsh-lean-loop/testkit/in-process/boot'
import { Chat, type Request } from '@dsh-lean-loop/testkit/in-process/chat'
import { ScriptedAdapter } from '@dsh-lean-loop/testkit/in-process/scripted-adapter'

const lookUp = (word: string) => ({ name: 'look_up', args: { word } })

/** Three steps with four calls, and then the answer. */
const SCRIPT = [[lookUp('loop'), lookUp('step')], lookUp('turn'), lookUp('session'), 'I have looked up all four.']

export interface Arm {
  requests: number
  toolCalls: number
  reminders: number
  /** Whether each request began with all of the one before. */
  prefixIntact: boolean
  systemPromptChars: number
}

/** Plays the script in this process, on DSH's real services and the loop that `mountLoop` brings. */
export async function runArm(mountLoop: (ctx: Context) => PromiseLike<unknown>): Promise<Arm> {
  const ctx = await boot({ loop: false })
  try {
    await mountLoop(ctx)
    const chat = await openChat(ctx)
    const calls = await chat.play(...SCRIPT)
    const [first, last] = [chat.requests[0], chat.last]
    return {
      requests: chat.requests.length,
      toolCalls: calls.filter(({ result, args }) => result === definitionOf(args)).length,
      reminders: textsOf(last, 'user').length - textsOf(first, 'user').length,
      prefixIntact: chat.prefixBreaks === 0,
      systemPromptChars: textsOf(first, 'system').join('').length,
    }
  } finally {
    await ctx.fiber.dispose()
  }
}

async function openChat(ctx: Context): Promise<Chat> {
  const chat = new Chat()
  ctx.llm.registerAdapter(['scripted'], new ScriptedAdapter((request) => chat.answer(request)))
  ctx.tools.register({
    name: 'look_up',
    description: 'Look up a word.',
    parameters: { type: 'object' },
    output: { schema: {}, render: (_, text) => [{ type: 'text', text: String(text) }] },
    execute: async (args) => definitionOf(args),
  })
  const agentOptions = { provider: 'scripted', model: 'scripted' }
  chat.agent = (await ctx.agents.create({ sessionId: 'experiment' as never, agentOptions })).agent
  return chat
}

const definitionOf = (args: unknown) => `An entry for ${JSON.stringify(args)}`

const textsOf = (request: Request | undefined, role: string) =>
  request?.messages.filter((message) => message.role === role).map(({ text }) => text) ?? []
