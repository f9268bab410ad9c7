import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions } from '@deepseek-ai/dsh-llm'
import { boot, userMessage } from '../in-process/boot.ts'
import { type Answer, ScriptedAdapter } from '../in-process/scripted-adapter.ts'

const lookUp = (...words: string[]): Answer => ({
  calls: words.map((word) => ({ id: `call_${word}`, name: 'look_up', arguments: JSON.stringify({ word }) })),
})

/** Three steps with four calls, and then the answer. */
const SCRIPT = [lookUp('loop', 'step'), lookUp('turn'), lookUp('session')]
const ANSWER = { text: 'I have looked up all four.' }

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
    const { requests, toolCalls } = await play(ctx)
    const [first, last] = [requests[0], requests.at(-1)]
    return {
      requests: requests.length,
      toolCalls,
      reminders: countPrompts(last) - countPrompts(first),
      prefixIntact: requests.every((request, index) => startsWith(request, requests[index - 1] ?? request)),
      systemPromptChars: first?.system?.length ?? 0,
    }
  } finally {
    await ctx.fiber.dispose()
  }
}

async function play(ctx: Context): Promise<{ requests: GenerateOptions[]; toolCalls: number }> {
  const requests: GenerateOptions[] = []
  let toolCalls = 0
  ctx.llm.registerAdapter(['scripted'], new ScriptedAdapter((request) => SCRIPT[requests.push(request) - 1] ?? ANSWER))
  ctx.tools.register({
    name: 'look_up',
    description: 'Look up a word.',
    parameters: { type: 'object' },
    output: { schema: {}, render: (_, text) => [{ type: 'text', text: String(text) }] },
    execute: async (args) => `Entry ${++toolCalls}, for ${JSON.stringify(args)}`,
  })
  const agentOptions = { provider: 'scripted', model: 'scripted' }
  const { agent } = await ctx.agents.create({ sessionId: 'experiment' as never, agentOptions })
  agent.followup(userMessage('Look up four words.'))
  await agent.whenIdle()
  return { requests, toolCalls }
}

const countPrompts = (request?: GenerateOptions): number =>
  request?.messages.filter(({ role, source }) => role === 'user' && source.kind !== 'tool').length ?? 0

const startsWith = ({ system, tools, messages }: GenerateOptions, before: GenerateOptions): boolean =>
  isDeepStrictEqual(
    [system, tools, messages.slice(0, before.messages.length)],
    [before.system, before.tools, before.messages],
  )
