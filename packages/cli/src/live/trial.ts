import { cp, mkdtemp, mkdtempDisposable, realpath } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { execa } from 'execa'
import { progress } from '../progress.ts'
import type { LiveConfig } from './config.ts'
import { type AgentRun, type Arm, runAgent, withoutKeys } from './run-agent.ts'

const CHECK_OUTPUT_CHARS = 2000

export type Trial = Omit<Arm, 'workspace' | 'key'>

export interface StartUp {
  sent: false
  keyIsSet: boolean
}

export interface Run extends AgentRun {
  sent: true
  /** The copy that the agent worked in. It is kept. */
  workspace: string
  check: { passed: boolean; exitCode?: number; output: string }
}

export async function checkStartUp(trial: Trial): Promise<StartUp> {
  await using empty = await mkdtempDisposable(path.join(tmpdir(), 'dsh-lean-loop-live-'))
  await runAgent({ ...trial, workspace: empty.path })
  return { sent: false, keyIsSet: keyOf(trial.config) !== '' }
}

export async function runTask(trial: Trial): Promise<Run> {
  const { config } = trial
  const key = keyOf(config)
  if (!key) throw new Error(`${config.apiKeyEnv} is not set: apiKeyEnv names the variable that holds your key`)
  // A provider may quote the key in its error.
  const redact = (text: string) => text.replaceAll(key, '[key]')

  progress('Copying the workspace')
  const workspace = await mkdtemp(path.join(tmpdir(), `dsh-lean-loop-${trial.variant}-`))
  await cp(await realpath(config.workspace), workspace, { recursive: true, verbatimSymlinks: true })
  const run = await runAgent({ ...trial, workspace, key }).catch((error: Error) => {
    throw new Error(redact(error.message))
  })

  progress('Running the check')
  const { failed, exitCode, all } = await execa(config.check, {
    shell: true,
    cwd: workspace,
    env: withoutKeys(config),
    stdin: 'ignore',
    timeout: config.timeoutSeconds * 1000,
    cancelSignal: trial.signal,
    killDescendants: true,
    all: true,
    reject: false,
  })
  trial.signal.throwIfAborted()
  const check = {
    passed: !failed,
    exitCode,
    output: redact(stripVTControlCharacters(all)).replaceAll('\r\n', '\n').slice(-CHECK_OUTPUT_CHARS),
  }
  return { sent: true, ...run, error: run.error && redact(run.error), workspace, check }
}

const keyOf = ({ apiKeyEnv }: LiveConfig) => process.env[apiKeyEnv]?.trim() ?? ''
