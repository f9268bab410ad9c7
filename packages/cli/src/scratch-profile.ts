import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { findPackageJSON } from 'node:module'
import path from 'node:path'
import bundle from 'dsh-lean-loop/package.json' with { type: 'json' }

export const BUNDLE = bundle.name

/** The bundle's files, which the build copies into this package. */
const BUNDLE_COPY = path.join(import.meta.dirname, '../dist/bundle')

export interface Manifest {
  dependencies?: Record<string, string>
  dsh?: { profile?: { bundles?: string[] } }
}

/** A profile in a throwaway DSH home. It gets the bundle with no package manager and no network. */
export class ScratchProfile {
  readonly home: string
  readonly name: string
  readonly folder: string

  constructor(home: string, name: string) {
    this.home = home
    this.name = name
    this.folder = path.join(home, 'profiles', name)
  }

  async selectedBundles(): Promise<string[]> {
    return (await readManifest(this.folder)).dsh?.profile?.bundles ?? []
  }

  async select(bundles: string[]): Promise<void> {
    const manifest = await readManifest(this.folder)
    const dsh = { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles } }
    await writeFile(path.join(this.folder, 'package.json'), JSON.stringify({ ...manifest, dsh }))
  }

  /** Copies rather than links, so that the bundle resolves host packages from the profile and not from this CLI. */
  async installBundle(): Promise<void> {
    const installed = path.join(this.folder, 'node_modules', BUNDLE)
    await cp(BUNDLE_COPY, installed, { recursive: true })
    await writeFile(path.join(installed, 'package.json'), JSON.stringify(bundle))
    for (const name of Object.keys(bundle.dependencies)) {
      const manifest = findPackageJSON(name, import.meta.url) as string
      await linkPackage(installed, name, path.dirname(manifest))
    }
  }
}

export async function linkPackage(owner: string, name: string, target: string): Promise<void> {
  const link = path.join(owner, 'node_modules', name)
  await mkdir(path.dirname(link), { recursive: true })
  await symlink(target, link, 'junction')
}

export async function readManifest(folder: string): Promise<Manifest> {
  return JSON.parse(await readFile(path.join(folder, 'package.json'), 'utf8'))
}
