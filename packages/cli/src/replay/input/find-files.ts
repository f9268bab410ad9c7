import { glob, realpath, stat } from 'node:fs/promises'
import path from 'node:path'

const RECORDINGS = '**/*.{json,json.gz,jsonl,jsonl.zstd}'
/** A DSH upgrade writes `session.v4.jsonl.zstd` beside the older log of the same session. */
const GENERATION = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/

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
  const names = await Array.fromAsync(glob(RECORDINGS, { cwd: folder, exclude: ['**/node_modules'] }))
  const files = names.sort().map((name) => path.join(folder, name))
  const sessions = Map.groupBy(files, (file) => (GENERATION.test(path.basename(file)) ? path.dirname(file) : file))
  return Array.from(sessions.values(), (logs) => logs.reduce((a, b) => (generationOf(b) > generationOf(a) ? b : a)))
}

const generationOf = (file: string): number => Number(GENERATION.exec(path.basename(file))?.[1] ?? 0)
