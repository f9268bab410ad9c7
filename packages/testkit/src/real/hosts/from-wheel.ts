import { existsSync, globSync } from 'node:fs'
import { chmod, cp, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { execa } from 'execa'
import { writeFiles } from '../write-files.ts'
import { requirePip } from './prerequisites.ts'

/**
 * Releases after 0.1.0 come only as DeepSeek's PyPI wheel, which holds one packed executable. That executable cannot
 * migrate a session, so its packages are laid out as npm would lay them out, and run on Node.
 */
export async function installFromWheel(version: string, folder: string): Promise<void> {
  const wheel = path.join(folder, 'wheel')
  const modules = path.join(folder, 'node_modules')
  const ripgrep = await download(version, wheel)
  await extractModules(ripgrep.replace(/-rg$/, ''), wheel, modules)
  await cp(ripgrep, path.join(modules, `@vscode/ripgrep-${process.platform}-${process.arch}/bin/rg`))
  await hoistDirectoryPicker(modules)
  await linkCommand(modules)
  await rm(wheel, { recursive: true })
}

/** Returns the path of the wheel's ripgrep, which is the executable's path with `-rg` added. */
async function download(version: string, target: string): Promise<string> {
  await requirePip(`DSH ${version}`)
  const requirement = `deepseek-harness-runtime-bin==${version.replace('-rc.', 'rc')}`
  await execa('python3', ['-m', 'pip', 'install', '--no-deps', '--target', target, requirement])
  const [ripgrep] = globSync('*/runtime/*-rg', { cwd: target })
  if (!ripgrep) throw new Error(`${requirement} holds no runtime for ${process.platform}`)
  return path.join(target, ripgrep)
}

/** Only code inside the executable can read its packages, so it boots a profile whose one plugin copies them out. */
async function extractModules(executable: string, home: string, modules: string): Promise<void> {
  const extractor = { id: 'extract', name: path.join(import.meta.dirname, 'extract-plugin.mjs'), config: { modules } }
  await writeFiles(path.join(home, 'profiles/extract'), {
    'package.json': JSON.stringify({ dsh: { profile: { bundles: [] } } }),
    'cordis.patch.yml': JSON.stringify([{ insert: [extractor] }]),
  })
  await execa(executable, ['--profile', 'extract'], { cwd: home, env: { DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' } })
}

/** The web profile of 0.2.1 needs this package at the top level, and the wheel has it only nested. */
async function hoistDirectoryPicker(modules: string): Promise<void> {
  const picker = '@deepseek-ai/dsh-host-directory-picker'
  const nested = path.join(modules, '@deepseek-ai/dsh/node_modules', `${picker}-browse/node_modules`, picker)
  if (existsSync(nested)) await cp(nested, path.join(modules, picker), { recursive: true })
}

async function linkCommand(modules: string): Promise<void> {
  const entry = '@deepseek-ai/dsh/lib/bin.js'
  const file = path.join(modules, entry)
  // Packing strips the shebang.
  await writeFile(file, (await readFile(file, 'utf8')).replace(/^(#!.*)?/, '#!/usr/bin/env node\n'))
  await chmod(file, 0o755)
  await mkdir(path.join(modules, '.bin'), { recursive: true })
  await symlink(`../${entry}`, path.join(modules, '.bin/dsh'))
}
