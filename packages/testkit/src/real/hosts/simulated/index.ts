import { hash } from 'node:crypto'
import { globSync, readdirSync, readFileSync } from 'node:fs'
import { copyFile, link, mkdir, readdir, readFile, readlink, rm, symlink, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { ADDED_FILES, EDITS } from './edits.ts'

/** Changes whenever the simulation does, so that a cached copy is never a stale one. */
export function simulationDigest(): string {
  const sources = readdirSync(import.meta.dirname).map((name) => readFileSync(path.join(import.meta.dirname, name)))
  return hash('sha256', Buffer.concat(sources)).slice(0, 8)
}

/** Makes a copy of DSH 0.2.1 behave as upstream's guides and source say that 0.2.3 does. */
export async function simulate(original: string, folder: string): Promise<void> {
  await linkTree(original, folder)
  const packages = path.join(folder, 'node_modules/@deepseek-ai')
  for (const [name, target] of Object.entries(ADDED_FILES)) {
    await copyFile(path.join(import.meta.dirname, name), path.join(packages, target))
  }
  for (const { files, from, to } of EDITS) {
    let applied = false
    for (const file of globSync(files, { cwd: packages }).map((name) => path.join(packages, name))) {
      const before = await readFile(file, 'utf8')
      const after = before.replaceAll(from, to)
      if (after === before) continue
      applied = true
      // Writing through the link would change the original too.
      await rm(file)
      await writeFile(file, after)
    }
    if (!applied) throw new Error(`the simulated host finds no ${from} in ${files}`)
  }
}

/** A copy that takes no time and no room: each file is a hard link. */
async function linkTree(source: string, target: string): Promise<void> {
  await mkdir(target, { recursive: true })
  const entries = await readdir(source, { withFileTypes: true })
  await Promise.all(
    entries.map(async (entry) => {
      const [from, to] = [path.join(source, entry.name), path.join(target, entry.name)]
      if (entry.isDirectory()) await linkTree(from, to)
      else if (entry.isSymbolicLink()) await symlink(await readlink(from), to)
      else await link(from, to)
    }),
  )
}
