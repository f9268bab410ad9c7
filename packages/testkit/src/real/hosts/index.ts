import { existsSync, realpathSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import path from 'node:path'
import { execa } from 'execa'
import which from 'which'
import { installFromNpm } from './from-npm.ts'
import { installFromWheel } from './from-wheel.ts'
import { CACHE } from './prerequisites.ts'
import { SIMULATED_VERSION } from './simulated/edits.ts'
import { simulate, simulationDigest } from './simulated/index.ts'

export interface Host {
  /** The `dsh` executable. */
  bin: string
  version: string
}

const INSTALLERS = {
  '0.2.1-rc.2': installFromWheel,
  [SIMULATED_VERSION]: installSimulated,
  '0.1.5-rc.1': installFromWheel,
  '0.1.0-rc.8': installFromNpm,
}

export type Release = keyof typeof INSTALLERS

/** The hosts that the project is tested on. The first is the newest real release. */
export const RELEASES = Object.keys(INSTALLERS) as [Release, ...Release[]]

/** The release that needs nothing but Node and pnpm. The workspace's own host packages are of this release too. */
export const NPM_RELEASE: Release = '0.1.0-rc.8'

/** 0.2.1, edited to behave as later releases do. */
export const SIMULATED: Release = SIMULATED_VERSION

/** Where a release is, or will be once it has been installed. */
export const folderOf = (version: Release): string =>
  path.join(CACHE, 'hosts', version === SIMULATED ? `${version}-${simulationDigest()}` : version)

/** One release, installed into the user's cache folder on first use. */
export async function getHost(version: Release): Promise<Host> {
  const folder = folderOf(version)
  if (!existsSync(folder)) await install(version, folder)
  return { bin: path.join(folder, 'node_modules/.bin/dsh'), version }
}

/** The host that `DSH_BIN` names, by its executable or its version, or else the given release. */
export async function hostUnderTest(otherwise: Release = RELEASES[0]): Promise<Host> {
  const named = process.env.DSH_BIN || otherwise
  const release = RELEASES.find((version) => named === version || named.startsWith(folderOf(version) + path.sep))
  if (release) return getHost(release)
  const bin = await which(named, { nothrow: true })
  if (!bin) throw new Error(`DSH_BIN is ${named}, which is neither a command nor one of ${RELEASES.join(', ')}`)
  const { stdout, failed, shortMessage } = await execa(bin, ['--version'], { reject: false })
  if (failed) throw new Error(`DSH_BIN is not a working dsh command. ${shortMessage}`)
  return { bin: path.resolve(bin), version: stdout.trim() }
}

/** The `@deepseek-ai` folder from which a host loads its packages. */
export function packagesOf({ bin }: Host): string {
  const folders = createRequire(realpathSync(bin)).resolve.paths('@deepseek-ai/dsh-agent-loop') ?? []
  const found = folders.find((folder) => existsSync(path.join(folder, '@deepseek-ai/dsh-agent-loop')))
  if (!found) throw new Error(`the in-process tests need the packages of ${bin}, and no node_modules near it has them`)
  return path.join(found, '@deepseek-ai')
}

async function installSimulated(_version: string, folder: string): Promise<void> {
  await getHost('0.2.1-rc.2')
  await simulate(folderOf('0.2.1-rc.2'), folder)
}

/** Builds beside the final folder and then renames, so an interrupted install is never taken for a whole one. */
async function install(version: Release, folder: string): Promise<void> {
  console.error(`Installing DSH ${version} into ${folder}`)
  await mkdir(path.dirname(folder), { recursive: true })
  const draft = await mkdtemp(`${folder}.draft-`)
  try {
    await INSTALLERS[version](version, draft)
    await rename(draft, folder)
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}
