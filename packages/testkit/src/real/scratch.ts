import { hash } from 'node:crypto'
import { cpSync, existsSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, realpath, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { execa } from 'execa'
import { stringify } from 'yaml'
import { type Host, hostUnderTest } from './hosts/index.ts'
import { CACHE } from './hosts/prerequisites.ts'
import { HttpModel } from './model/http-model.ts'
import { type DshProcess, RunningDsh, SPAWN_OPTIONS } from './running-dsh.ts'
import { BUNDLE, CHECKOUT, tarball } from './tarball.ts'
import { writeFiles } from './write-files.ts'

export interface ScratchOptions {
  host?: Host
  /** In `web`, tools live in presets, so an agent needs one. */
  profile?: Profile
  /** Names of our packages to install from their tarballs. The default is the bundle; `[]` is the stock host. */
  install?: string[]
  /** The workspace's first files. */
  files?: Record<string, string>
}

export interface StartOptions {
  /** Patch rows for this start only, as data or as YAML. */
  patch?: object[] | string
  env?: Record<string, string>
}

/** Keeps the profile from sending requests of its own, and puts the remote control in charge. */
const REMOTE_CONTROL = [
  { id: 'session-title-llm', disabled: true },
  { insert: [{ id: 'remote-control', name: path.join(import.meta.dirname, 'remote-control.ts') }] },
]

/** What each profile needs in order to start and then wait. */
const PROFILES = {
  headless: { args: ['no task'], rows: [{ id: 'headless-runner', disabled: true }] },
  web: { args: ['--no-open', '--port', '0'], rows: [] },
}

/** `pnpm tarballs` empties this folder along with the tarballs. */
const TEMPLATES = path.join(CHECKOUT, '.artifacts/.homes')

type Profile = keyof typeof PROFILES

/** A throwaway DSH home, workspace and model. Disposing it ends its processes and deletes its files. */
export class Scratch implements AsyncDisposable {
  /** Assign another host to upgrade DSH under the same home. */
  host: Host
  readonly profile: Profile
  readonly root: string
  readonly home: string
  readonly workspace: string
  readonly model: HttpModel
  readonly #cleanup = new AsyncDisposableStack()

  static async create({ host, profile = 'headless', install = [BUNDLE], files = {} }: ScratchOptions = {}) {
    host ??= await hostUnderTest()
    const root = await realpath(await mkdtemp(path.join(tmpdir(), 'lean-scratch-')))
    const scratch = new Scratch(host, profile, root, await HttpModel.start())
    try {
      await mkdir(scratch.workspace)
      await scratch.write(files)
      if (install.length > 0) await scratch.#install(install.map(tarball))
      return scratch
    } catch (error) {
      await scratch[Symbol.asyncDispose]()
      throw error
    }
  }

  private constructor(host: Host, profile: Profile, root: string, model: HttpModel) {
    this.host = host
    this.profile = profile
    this.root = root
    this.home = path.join(root, 'home')
    this.workspace = path.join(root, 'workspace')
    this.model = this.#cleanup.use(model)
    this.#cleanup.defer(() => rm(root, { recursive: true, force: true, maxRetries: 3 }))
  }

  /** Installs each set of tarballs once for a host and profile. Later homes are copies of that one. */
  async #install(tarballs: string[]): Promise<void> {
    const digests = await Array.fromAsync(tarballs, async (file) => hash('sha256', await readFile(file)))
    const template = path.join(TEMPLATES, hash('sha256', [this.host.bin, this.profile, ...digests].join()))
    const copy = (from: string, to: string) => cpSync(from, to, { recursive: true, verbatimSymlinks: true })
    if (existsSync(template)) return copy(template, this.home)

    for (const file of tarballs) await this.plugin('add', '--prefer-offline', file)
    const draft = `${template}.${path.basename(this.root)}`
    copy(this.home, draft)
    // The rename fails if another test has made the same template meanwhile.
    await rename(draft, template).catch(() => rm(draft, { recursive: true }))
  }

  get profileFolder(): string {
    return path.join(this.home, 'profiles', this.profile)
  }

  /** What points any `dsh` at this home and this model. */
  get env(): Record<string, string> {
    return {
      DSH_HOME: this.home,
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_BASE_URL: this.model.url,
      DEEPSEEK_API_KEY: 'scripted',
      NODE_COMPILE_CACHE: path.join(CACHE, 'compiled'),
    }
  }

  write(files: Record<string, string>): Promise<void> {
    return writeFiles(this.workspace, files)
  }

  read(file: string): Promise<string> {
    return readFile(path.resolve(this.workspace, file), 'utf8')
  }

  /** Runs `dsh plugin` on the profile, for example `plugin('remove', BUNDLE)`. */
  async plugin(...args: string[]): Promise<void> {
    await execa(this.host.bin, ['plugin', '--profile', this.profile, ...args], { cwd: this.workspace, env: this.env })
  }

  /** Spawns `dsh` on the profile. It sees nothing of the user's home folder or environment but the PATH. */
  spawn(args: string[], env?: StartOptions['env']): DshProcess {
    const child = execa(this.host.bin, ['--profile', this.profile, ...args], {
      cwd: this.workspace,
      env: { PATH: process.env.PATH, HOME: this.root, ...this.env, ...env } as NodeJS.ProcessEnv,
      ...SPAWN_OPTIONS,
    })
    this.#cleanup.defer(async () => {
      child.kill()
      await child
    })
    return child
  }

  /** Starts the profile under remote control, and waits until its plugins have loaded. */
  async start({ patch = [], env }: StartOptions = {}): Promise<RunningDsh> {
    const { args, rows } = PROFILES[this.profile]
    const patches = {
      'remote-control.yml': stringify([...rows, ...REMOTE_CONTROL]),
      'test.yml': typeof patch === 'string' ? patch : stringify(patch),
    }
    await writeFiles(this.root, patches)
    const flags = Object.keys(patches).flatMap((file) => ['--patch', path.join(this.root, file)])
    const dsh = new RunningDsh(this.spawn([...flags, ...args], env), this.model)
    await dsh.process.getOneMessage().catch(async () => {
      throw new Error(`dsh did not start:\n${(await dsh.process).all}`)
    })
    return dsh
  }

  /** Starts DSH and creates one agent: all that most tests need. */
  async agent(options?: StartOptions) {
    return (await this.start(options)).createAgent()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanup.disposeAsync()
  }
}
