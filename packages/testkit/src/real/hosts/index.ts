import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import envPaths from 'env-paths'
import { execa } from 'execa'
import { installFromNpm } from './from-npm.ts'
import { installFromWheel } from './from-wheel.ts'

export interface Host {
  /** The `dsh` executable. */
  bin: string
  version: string
}

const INSTALLERS = {
  '0.2.1-rc.2': installFromWheel,
  '0.1.5-rc.1': installFromWheel,
  '0.1.0-rc.8': installFromNpm,
}

export type Release = keyof typeof INSTALLERS

/** The DSH releases that the project is tested on, newest first. */
export const RELEASES = Object.keys(INSTALLERS) as [Release, ...Release[]]

/** The release that needs nothing but Node and pnpm. The workspace's own host packages are of this release too. */
export const NPM_RELEASE: Release = '0.1.0-rc.8'

const CACHE = path.join(envPaths('dsh-lean-loop', { suffix: '' }).cache, 'hosts')

/** One release, installed into the user's cache folder on first use. */
export async function getHost(version: Release): Promise<Host> {
  const folder = path.join(CACHE, version)
  if (!existsSync(folder)) await install(version, folder)
  return { bin: path.join(folder, 'node_modules/.bin/dsh'), version }
}

/** The host that `DSH_BIN` names, or else the given release. */
export async function hostUnderTest(otherwise: Release = RELEASES[0]): Promise<Host> {
  const bin = process.env.DSH_BIN
  if (!bin) return getHost(otherwise)
  const { stdout, failed, shortMessage } = await execa(bin, ['--version'], { reject: false })
  if (failed) throw new Error(`DSH_BIN is not a working dsh command. ${shortMessage}`)
  return { bin, version: stdout.trim() }
}

/** Builds beside the final folder and then renames, so an interrupted install is never taken for a whole one. */
async function install(version: Release, folder: string): Promise<void> {
  console.error(`Installing DSH ${version} into ${folder}`)
  await mkdir(CACHE, { recursive: true })
  const draft = await mkdtemp(`${folder}.draft-`)
  try {
    await INSTALLERS[version](version, draft)
    await rename(draft, folder)
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}
