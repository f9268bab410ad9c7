import { existsSync } from 'node:fs'
import { cp, mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { type Dsh, runDsh } from '../dsh.ts'
import { BUNDLE, linkPackage, readManifest, ScratchProfile } from '../scratch-profile.ts'
import { parseYaml, readYamlFile } from '../yaml-file.ts'
import { Patch, type Row } from './rows.ts'

const PATCH_FILE = 'cordis.patch.yml'

export interface Target {
  dsh: Dsh
  home: string
  profile: string
  /** Further patch files, as `dsh --patch` takes them. */
  patches: string[]
}

export interface Composition {
  withBundle: Row[]
  withoutBundle: Row[]
  /** The user's own patch layers, lowest first. */
  personal: { file: string; patch: Patch }[]
  bundleAlreadySelected: boolean
  /** What DSH said while it composed the profile with the bundle. */
  hostWarnings: string[]
}

/**
 * Has the user's DSH compose the profile, with and without the bundle. Even `--dump-config` writes to its home, so it
 * runs on a mirror that holds the profile's manifest and patches and nothing else.
 */
export async function compose(target: Target): Promise<Composition> {
  const personal = await readPersonalLayers(target)
  await using home = await mkdtempDisposable(path.join(tmpdir(), 'dsh-lean-loop-inspect-'))
  const mirror = new ScratchProfile(home.path, target.profile)
  await copyProfile(target.home, mirror)

  // The first dump also makes a profile that has never been started, from its template.
  let without = await dump(target, mirror)
  const selected = await mirror.selectedBundles()
  const bundleAlreadySelected = selected.includes(BUNDLE)
  if (bundleAlreadySelected) {
    await mirror.select(selected.filter((name) => name !== BUNDLE))
    without = await dump(target, mirror)
  }
  await mirror.select(bundleAlreadySelected ? selected : [...selected, BUNDLE])
  const { rows, warnings } = await dump(target, mirror)
  return { withBundle: rows, withoutBundle: without.rows, personal, bundleAlreadySelected, hostWarnings: warnings }
}

function readPersonalLayers({ home, profile, patches }: Target): Promise<Composition['personal']> {
  const saved = [path.join(home, 'profiles', profile, PATCH_FILE), path.join(home, PATCH_FILE)].filter(existsSync)
  return Array.fromAsync([...saved, ...patches], async (file) => ({ file, patch: await readYamlFile(file, Patch) }))
}

async function copyProfile(home: string, mirror: ScratchProfile): Promise<void> {
  const profile = path.join('profiles', mirror.name)
  const files = ['package.json', 'compatibility.json', PATCH_FILE].map((file) => path.join(profile, file))
  for (const file of [PATCH_FILE, ...files].filter((file) => existsSync(path.join(home, file)))) {
    await cp(path.join(home, file), path.join(mirror.home, file), { dereference: true })
  }
  await mirror.installBundle()
  if (!existsSync(path.join(mirror.folder, 'package.json'))) return

  const { dependencies = {} } = await readManifest(mirror.folder).catch((cause) => {
    throw new Error(`cannot read ${path.join(home, profile, 'package.json')}`, { cause })
  })
  for (const name of Object.keys(dependencies).filter((name) => name !== BUNDLE)) {
    await linkPackage(mirror.folder, name, path.join(home, profile, 'node_modules', name))
  }
}

async function dump({ dsh, home, patches }: Target, mirror: ScratchProfile) {
  const unmirror = (text: string) => text.replaceAll(mirror.home, () => home)
  const args = ['--profile', mirror.name, ...patches.flatMap((file) => ['--patch', file]), '--dump-config']
  const { stdout, stderr } = await runDsh(dsh.bin, args, mirror.home).catch((error: Error) => {
    throw new Error(unmirror(error.message))
  })
  return { rows: parseYaml(stdout) as Row[], warnings: unmirror(stderr).split('\n').filter(Boolean) }
}
