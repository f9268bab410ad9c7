import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { onTestFinished } from 'vitest'
import { boot } from '../../../cli/src/in-process/boot.ts'
import { Chat } from './chat.ts'
import { type AdapterOptions, ScriptedAdapter } from './scripted-adapter.ts'

export interface BenchOptions extends AdapterOptions {
  readonly loop?: boolean
  /** DSH packages to mount, without their `@deepseek-ai/dsh-` prefix. */
  readonly packages?: readonly string[]
}

export interface ChatOptions {
  readonly id?: string
  readonly resume?: boolean
  /** A provider that the test has registered, in place of the scripted one. */
  readonly provider?: string
  readonly model?: string
  readonly setup?: (scope: Context) => unknown
  /** The events of another session, to fork it. */
  readonly seed?: readonly unknown[]
  /** The id of the session that `seed` comes from, to record the fork as the host does. */
  readonly parent?: string
  /** More fields of the session's header, such as a subagent's. */
  readonly meta?: object
}

/** The folder of a real host's packages, when the tests run on one other than the checkout's. */
const HOST_PACKAGES = process.env.DSH_PACKAGES || undefined
const PROVIDER = 'scripted'

export const SHELL = ['subprocess-local', 'shell-env', 'bash-local', 'tool-bash']
export const FILES = ['fs-observation-policy', 'tool-fs']

/** The `@deepseek-ai` folder of the host under test. */
export const HOST_FOLDER = HOST_PACKAGES ?? join(import.meta.dirname, '../../node_modules/@deepseek-ai')

/** Whether the host under test ships a package. */
export const hostHas = (name: string): boolean => existsSync(join(HOST_FOLDER, `dsh-${name}`))

/** Imports a package of the host under test, or one of its other modules such as `invariant`. */
export const hostModule = (name: string, module?: string) =>
  import(
    HOST_PACKAGES
      ? join(HOST_PACKAGES, `dsh-${name}/lib/${module ?? 'index'}.js`)
      : `@deepseek-ai/dsh-${name}${module ? `/${module}` : ''}`
  )

/** The real loop and real tools in a scratch workspace. Only the model is scripted. */
export class Bench {
  readonly ctx: Context
  readonly cwd = realpathSync(mkdtempSync(join(tmpdir(), 'lean-loop-')))
  readonly #chats = new Map<string | undefined, Chat>()

  /** A bench that lasts until the running test ends. */
  static async forTest(options: BenchOptions = {}): Promise<Bench> {
    const bench = await Bench.start(options)
    onTestFinished(() => bench.dispose())
    return bench
  }

  static async start({ loop, packages = [...FILES, ...SHELL], ...model }: BenchOptions = {}): Promise<Bench> {
    const bench = new Bench(await boot({ loop }), model)
    await bench.use('fs-local', { cwd: bench.cwd })
    if (hostHas('working-directory')) await bench.use('working-directory')
    for (const name of packages) await bench.use(name)
    return bench
  }

  private constructor(ctx: Context, model: AdapterOptions) {
    this.ctx = ctx
    const adapter = new ScriptedAdapter((request) => {
      const chat = request.purpose ? undefined : this.#chats.get(request.sessionId)
      return chat?.answer(request) ?? { text: 'A summary.' }
    }, model)
    ctx.llm.registerAdapter([PROVIDER], adapter)
    ctx.on('session/event', (session, event) => {
      if (event.type === 'turn/end') this.#chats.get(session.id)?.ends.push(event.data.reason)
    })
  }

  /** Mounts one of DSH's own packages. */
  async use(name: string, config: object = {}): Promise<void> {
    const module = await hostModule(name)
    await this.ctx.plugin(module.default ?? module, config)
  }

  /** Adds a tool that answers with whatever `execute` returns. Calls of a `parallel` one may overlap. */
  tool(name: string, execute: (args: never, exec: never) => unknown, { parallel = false } = {}): void {
    const render = (_args: unknown, value: unknown) => (Array.isArray(value) ? value : [{ type: 'text', text: value }])
    const output = { schema: {}, render }
    const run = async (args: never, exec: never) => execute(args, exec)
    const schema = { name, description: name, parameters: { type: 'object' } }
    this.ctx.tools.register({ ...schema, output, execute: run, isConcurrencySafe: () => parallel } as never)
  }

  async chat(options: ChatOptions = {}): Promise<Chat> {
    const { id = randomUUID(), resume, provider = PROVIDER, model = 'deepseek-flash', setup, seed, parent } = options
    const chat = new Chat()
    this.#chats.set(id, chat)
    const common = {
      agentOptions: { provider, model },
      setup: async (scope: Context) => void (await setup?.(scope)),
    }
    // 0.1.0 reads `seedLength`, and later hosts `isSeeded` and `inheritedEventCount`.
    const lineage = parent && { parentSession: parent, seedLength: seed?.length, isSeeded: true }
    const fresh = {
      sessionId: id,
      meta: { cwd: this.cwd, ...lineage, ...options.meta },
      seed,
      inheritedEventCount: parent && seed?.length,
    }
    const { agent, dispose } = await (resume
      ? this.ctx.agents.resume({ ...common, resumeSessionId: id as never })
      : this.ctx.agents.create({ ...common, ...fresh } as never))
    chat.agent = agent
    chat.dispose = async () => {
      await dispose()
      this.#chats.delete(id)
    }
    return chat
  }

  put(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.cwd, path)), { recursive: true })
    writeFileSync(join(this.cwd, path), content)
  }

  get(path: string): string | undefined {
    return existsSync(join(this.cwd, path)) ? readFileSync(join(this.cwd, path), 'utf8') : undefined
  }

  async dispose(): Promise<void> {
    await this.ctx.fiber.dispose()
    rmSync(this.cwd, { recursive: true, force: true })
  }
}
