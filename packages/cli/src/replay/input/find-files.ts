import { glob, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { generationOf, SESSION_DATABASE } from '@dsh-lean-loop/core'

const RECORDING = /\.(?:jsonl?(?:\.gz)?|jsonl\.zstd|zip)$/i

/** The files that `paths` name or hold, each once. */
export async function findFiles(paths: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>()
  for (const given of paths) {
    const info = await stat(given).catch((cause) => {
      throw new Error(`cannot read ${given}`, { cause })
    })
    for (const file of info.isDirectory() ? await filesIn(given) : [given]) {
      // A dangling link is named and skipped when it is read.
      files.set(await realpath(file).catch(() => file), file)
    }
  }
  return [...files.values()]
}

async function filesIn(folder: string): Promise<string[]> {
  const search = (pattern: string) => Array.fromAsync(glob(pattern, { cwd: folder, exclude: ['**/node_modules'] }))
  const names = (await search('**/*.*')).filter((name) => RECORDING.test(name))
  // The database cannot be read, and is found so that the user is told.
  names.push(...(await search(`**/${SESSION_DATABASE}`)))
  const files = names.sort().map((name) => path.join(folder, name))
  const generation = (file: string) => generationOf(path.basename(file))
  const newer = (a: string, b: string) => ((generation(b) ?? 0) > (generation(a) ?? 0) ? b : a)
  const sessions = Map.groupBy(files, (file) => (generation(file) === undefined ? file : path.dirname(file)))
  return Array.from(sessions.values(), (logs) => logs.reduce(newer))
}
