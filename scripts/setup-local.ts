// Inspects a profile, then prints or runs the command that installs this checkout's bundle into it.
import { hash } from 'node:crypto'
import { cp, readFile } from 'node:fs/promises'
import path from 'node:path'
import { BUNDLE, tarball } from '@dsh-lean-loop/testkit/real'
import { Command } from 'commander'
import envPaths from 'env-paths'
import { execa } from 'execa'
import { join as commandLine } from 'shlex'
import which from 'which'
import { dshOption } from '../packages/cli/src/dsh.ts'
import {
  type Inspection,
  inspectProfile,
  profileOption,
  renderInspection,
} from '../packages/cli/src/inspect/inspection.ts'
import { jsonOption, type OutputOptions, print } from '../packages/cli/src/output.ts'
import { progress } from '../packages/cli/src/progress.ts'
import { runScript } from './run-script.ts'

interface Options extends OutputOptions {
  profile: string
  dsh: string
  install?: boolean
}

interface Setup {
  inspection: Inspection
  /** Absent when it is not safe to switch. */
  commands?: { install: string; remove: string }
  installed: boolean
}

/** `dsh plugin` needs `pnpm` on the PATH. This lends it one for a single command. */
const WITH_PNPM = ['npx', '--yes', '--package=pnpm@12']

const command = new Command('npx pnpm@12 setup:local')
  .description('Packs this checkout, inspects a profile, and prints the command that installs the bundle into it.')
  .addOption(profileOption())
  .option('--install', 'run that command')
  .addOption(dshOption())
  .addOption(jsonOption())
  .action(async (options: Options) => {
    const setup = await setUp(options)
    print(setup, options, render)
    if (!setup.commands) process.exitCode = 1
  })

await runScript(() => command.parseAsync())

async function setUp({ profile, dsh, install = false }: Options): Promise<Setup> {
  const inspection = await inspectProfile({ profile, dsh })
  if (!inspection.safeToSwitch) return { inspection, installed: false }

  const plugin = [...(userHasPnpm() ? [] : WITH_PNPM), dsh, 'plugin', '--profile', profile]
  const add = [...plugin, 'add', await keep(tarball(BUNDLE))]
  if (install) {
    progress(`Installing into the ${profile} profile`)
    await execa({ stdin: 'ignore' })`${add}`
  }
  const commands = { install: commandLine(add), remove: commandLine([...plugin, 'remove', BUNDLE]) }
  return { inspection, commands, installed: install }
}

/** npx and pnpm put folders of their own at the front of this script's PATH. The user's shell has only the rest. */
function userHasPnpm(): boolean {
  const folders = process.env.PATH?.split(path.delimiter) ?? []
  const lent = folders.findLastIndex((folder) => folder.endsWith(path.join('node_modules', '.bin')))
  return folders.slice(lent + 1).some((folder) => folder && which.sync('pnpm', { path: folder, nothrow: true }))
}

/** A profile goes on referring to the file that it installed, so that file must outlast the next pack. */
async function keep(packed: string): Promise<string> {
  const digest = hash('sha256', await readFile(packed)).slice(0, 12)
  const kept = path.join(envPaths(BUNDLE, { suffix: '' }).data, `${path.basename(packed, '.tgz')}-${digest}.tgz`)
  await cp(packed, kept)
  return kept
}

function render({ inspection, commands, installed }: Setup): string {
  if (!commands) return `${renderInspection(inspection)}\nNothing was installed.`
  return [
    renderInspection(inspection),
    installed ? '\nInstalled with this command. Restart DSH to use it.' : '\nTo install, run this and restart DSH:',
    `  ${commands.install}`,
    'To go back:',
    `  ${commands.remove}`,
  ].join('\n')
}
