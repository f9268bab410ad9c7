// A plugin that runs inside the real `dsh`, in place of its one-shot runner, and does what the test asks over IPC.
import { randomUUID } from 'node:crypto'
import type { Context, Plugin } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createBirpc } from 'birpc'

export interface AgentSetup {
  /** The id of a preset to mount. */
  preset?: string
  /** A plugin to mount in the agent's own scope, resolved from the profile. */
  plugin?: { name: string; config?: object }
}

export interface TurnEnd {
  kind: string
  error?: { message: string }
}

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

export type RemoteControl = ReturnType<typeof controls>

export const name = 'remote-control'

export function apply(ctx: Context): void {
  createBirpc(controls(ctx), {
    post: (message) => process.send?.(message),
    on: (listener) => process.on('message', listener),
  })
  // An orphan must not outlive its test.
  process.once('disconnect', () => service(ctx, 'appExit')(0))
  service(ctx, 'loader')
    .await()
    .then(() => process.send?.('ready'))
}

function controls(ctx: Context) {
  const agentOf = (id: string): Agent => service(ctx, 'agents').get(id)
  const options = (setup: AgentSetup) => {
    const { provider, model } = service(ctx, 'agentDefaultModel').currentSelection()
    return { agentOptions: { provider, model }, setup: (scope: Context) => mount(ctx, scope, setup) }
  }

  return {
    async create(id: string, setup: AgentSetup): Promise<void> {
      await service(ctx, 'agents').create({ sessionId: id, meta: { cwd: process.cwd() }, ...options(setup) })
    },

    async resume(id: string, setup: AgentSetup): Promise<void> {
      await service(ctx, 'agents').resume({ resumeSessionId: id, ...options(setup) })
    },

    ask(id: string, text: string): Promise<TurnEnd[]> {
      const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }
      return turnsOf(ctx, agentOf(id), () => agentOf(id).followup(message as never))
    },

    async command(id: string, line: string): Promise<CommandResult> {
      const run = await service(ctx, 'commands').execute(agentOf(id), line, [], new AbortController().signal)
      if (!run) throw new Error(`DSH has no command ${line}`)
      await settle(ctx, agentOf(id))
      return run.result
    },

    async evaluate(source: string, id?: string): Promise<unknown> {
      return new Function(`return ${source}`)()(ctx, id && agentOf(id))
    },
  }
}

async function mount(ctx: Context, scope: Context, { preset, plugin }: AgentSetup): Promise<void> {
  if (preset) await service(ctx, 'agentPresets').mount(scope, preset)
  if (!plugin) return
  const profile = Reflect.get(ctx.fiber, 'entry').parent.tree
  const module: { default: Plugin } = await profile.import(plugin.name)
  await scope.plugin(module.default, plugin.config)
}

/** How each turn ended that `start` led to. A goal or a subagent's report can add turns after the first. */
async function turnsOf(ctx: Context, agent: Agent, start: () => void): Promise<TurnEnd[]> {
  const ends: TurnEnd[] = []
  const stopListening = ctx.on('session/event', (session, event) => {
    if (session === agent.session && event.type === 'turn/end') ends.push(event.data.reason as TurnEnd)
  })
  start()
  await settle(ctx, agent)
  stopListening()
  return ends
}

/** Waits until no agent has anything left to do, and the session is on disk. */
async function settle(ctx: Context, agent: Agent): Promise<void> {
  let seq: number
  do {
    seq = agent.session.seq
    await Promise.all(
      ctx
        .get('agents')
        ?.list()
        .map((each) => each.whenIdle()) ?? [],
    )
    await service(ctx, 'subagents').waitForChildren?.(agent)
    await service(ctx, 'sessions').flush(agent.session)
  } while (seq !== agent.session.seq)
}

/** Untyped, because the same code drives every host and their types differ. */
function service(ctx: Context, name: string) {
  const found = ctx.get(name)
  if (!found) throw new Error(`DSH has no ${name} service`)
  return found
}
