import { mkdtempDisposable, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { execa } from 'execa'
import { causeIn, type Dsh, homeEnv, runDsh } from '../dsh.ts'
import { progress } from '../progress.ts'
import type { Group } from '../replay/results.ts'
import { BUNDLE, ScratchProfile } from '../scratch-profile.ts'
import type { LiveConfig } from './config.ts'
import { describeFailure } from './describe-failure.ts'
import { KEY_VARIABLE, patchFor, type Variant } from './patch.ts'
import { reportOnHome } from './plugin-report.ts'
import { MARK, type Sighting } from './runner.ts'
import { type Tally, tally } from './tally.ts'

export interface Arm {
  dsh: Dsh
  config: LiveConfig
  variant: Variant
  workspace: string
  /** Without a key, DSH only starts up. */
  key?: string
  signal: AbortSignal
}

export interface AgentRun extends Tally {
  /** How the last turn ended: `completed`, `error`, `timeout` and so on. */
  outcome: string
  error?: string
  seconds: number
  /** What the plugins did and saved, in the arm that has them. */
  plugins?: Group
}

/** The environment of every child process: the user's own, less the keys. */
export const withoutKeys = ({ apiKeyEnv }: LiveConfig) => ({ [apiKeyEnv]: undefined, DEEPSEEK_API_KEY: undefined })

/** Runs one arm in a new DSH process and home. The home is deleted afterwards, and the session log with it. */
export async function runAgent(arm: Arm): Promise<AgentRun> {
  const { dsh, config, variant, workspace, key, signal } = arm
  await using home = await mkdtempDisposable(path.join(tmpdir(), 'dsh-lean-loop-home-'))
  progress(`Starting DSH ${dsh.version}`)
  await prepareProfile(arm, new ScratchProfile(home.path, 'headless'))

  const child = execa(dsh.bin, ['--profile', 'headless', 'no task'], {
    cwd: workspace,
    env: { ...withoutKeys(config), ...homeEnv(home.path), [KEY_VARIABLE]: key },
    stdin: 'ignore',
    timeout: config.timeoutSeconds * 1000,
    cancelSignal: signal,
    reject: false,
  })
  const sightings = await follow(child)
  const { timedOut, stderr, durationMs } = await child
  signal.throwIfAborted()

  const end = sightings.findLast((seen) => seen.type === 'end')
  if (!sightings.some(({ type }) => type === 'started')) {
    throw new Error(`DSH did not start: ${[end?.error?.message, causeIn(stderr)].filter(Boolean).join('\n')}`)
  }
  const { outcome, error } = timedOut
    ? { outcome: 'timeout', error: { message: `stopped at timeoutSeconds (${config.timeoutSeconds})` } }
    : (end ?? { outcome: 'error', error: { message: `DSH exited before the turn ended: ${causeIn(stderr)}` } })
  return {
    outcome,
    error: error && describeFailure(error, config),
    ...tally(sightings),
    seconds: Math.round(durationMs / 100) / 10,
    plugins: key && variant === 'convergence' ? await reportOnHome(home.path, dsh, config) : undefined,
  }
}

async function prepareProfile({ dsh, config, variant, key }: Arm, profile: ScratchProfile): Promise<void> {
  // DSH makes a profile from its template on first use.
  await runDsh(dsh.bin, ['--profile', profile.name, '--dump-config'], profile.home)
  await profile.installBundle()
  await profile.select([...(await profile.selectedBundles()), BUNDLE])
  const patch = patchFor(config, variant, key !== undefined)
  await writeFile(path.join(profile.folder, 'cordis.patch.yml'), JSON.stringify(patch))
}

async function follow(stdout: AsyncIterable<string>): Promise<Sighting[]> {
  const sightings: Sighting[] = []
  let steps = 0
  for await (const line of stdout) {
    if (!line.startsWith(MARK)) continue
    const sighting: Sighting = JSON.parse(line.slice(MARK.length))
    sightings.push(sighting)
    if (sighting.type === 'step') progress(`Step ${++steps}`)
  }
  return sightings
}
