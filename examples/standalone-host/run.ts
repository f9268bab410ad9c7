import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { Chat } from '@dsh-lean-loop/testkit/in-process/chat'
import { ScriptedAdapter } from '@dsh-lean-loop/testkit/in-process/scripted-adapter'
import { writeFiles } from '@dsh-lean-loop/testkit/real'
import { FILES, MOVES, summarize } from '../probe.ts'
import { createAgent, startHost } from './host.ts'

await using workspace = await mkdtempDisposable(path.join(tmpdir(), 'standalone-host-'))
await writeFiles(workspace.path, FILES)
const ctx = await startHost(workspace.path)

for (const [name, longRunning] of Object.entries({ 'long-running': true, brief: false })) {
  const chat = new Chat()
  ctx.llm.registerAdapter([name], new ScriptedAdapter((request) => chat.answer(request)))
  chat.agent = await createAgent(ctx, name, { longRunning })
  await chat.play(...MOVES)
  summarize(`${name} agent`, chat)
}
await ctx.fiber.dispose()
