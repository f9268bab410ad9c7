import path from 'node:path'
import envPaths from 'env-paths'
import { execa } from 'execa'
import which from 'which'

export const CACHE = envPaths('dsh-lean-loop', { suffix: '' }).cache

export async function requirePip(purpose: string): Promise<void> {
  const { failed } = await execa('python3', ['-m', 'pip', '--version'], { reject: false })
  if (failed)
    throw new Error(`${purpose} comes from PyPI. Install Python 3 with pip (Debian: apt install python3-pip).`)
}

export function requireSandbox(): void {
  if (process.platform !== 'linux' || which.sync('bwrap', { nothrow: true })) return
  throw new Error("DSH's sandbox needs bubblewrap. Install it (Debian: apt install bubblewrap).")
}

/** The path of the browser for the web test: `CHROMIUM_BIN`, or `chromium` on the PATH. */
export function requireChromium(): string {
  const found = which.sync(process.env.CHROMIUM_BIN ?? 'chromium', { nothrow: true })
  if (found) return found
  throw new Error('The web test needs Chromium. Install it (Debian: apt install chromium), or set CHROMIUM_BIN.')
}

/** The folder that has `pwsh`: one on the PATH, or else conda-forge's build, which micromamba puts into the cache. */
export async function requirePowerShell(): Promise<string> {
  const prefix = path.join(CACHE, 'powershell')
  const cached = path.join(prefix, 'bin/pwsh')
  const found = which.sync('pwsh', { nothrow: true }) ?? which.sync(cached, { nothrow: true })
  if (found) return path.dirname(found)
  if (!which.sync('micromamba', { nothrow: true })) {
    throw new Error('The PowerShell test needs pwsh on the PATH, or micromamba to install it with.')
  }
  console.error(`Installing PowerShell into ${prefix}`)
  await execa('micromamba', ['create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', 'powershell'])
  return path.dirname(cached)
}
