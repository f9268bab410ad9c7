import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { folderOf, hostUnderTest, NPM_RELEASE, packagesOf, RELEASES } from '../real/hosts/index.ts'

/**
 * The host for the in-process tests: the one that the environment names, or else the newest release if it is in the
 * cache, or else the checkout's own packages. It installs nothing unless it is asked to.
 */
export async function chooseHost(): Promise<{ version: string; packages?: string }> {
  const { DSH_PACKAGES: packages, DSH_BIN } = process.env
  if (packages) {
    return { version: JSON.parse(readFileSync(path.join(packages, 'dsh/package.json'), 'utf8')).version, packages }
  }
  if (!DSH_BIN && !existsSync(folderOf(RELEASES[0]))) return { version: NPM_RELEASE }
  const host = await hostUnderTest()
  return { version: host.version, packages: packagesOf(host) }
}
