import { access, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import which from 'which'
import { type OutputOptions, print } from '../output.ts'
import { progress } from '../progress.ts'
import { dshUrlOf } from './dsh-url.ts'
import { findFiles } from './input/find-files.ts'
import { renderPage } from './output/page.ts'
import { renderResults, renderSkipped } from './output/terminal.ts'
import { counted } from './output/wording.ts'
import { replayFiles } from './replay-files.ts'
import { toResults } from './results.ts'
import type { Settings } from './settings.ts'

export interface ReplayOptions extends OutputOptions, Pick<Settings, 'prices'> {
  peers?: boolean
  config?: string
  dsh: string
  html?: string
  healthy?: string[]
}

const PROGRESS_EVERY_MS = 1000

export async function run(given: readonly string[], options: ReplayOptions): Promise<void> {
  const { prices, peers = given.length > 0, config, html, healthy } = options
  if (html !== undefined) await checkPagePath(html)
  const configs = config === undefined ? undefined : await (await import('./settings.ts')).readConfigs(config)
  const settings = { configs, prices, peers, dshUrl: await locateDsh(options.dsh) }
  const paths = given.length > 0 ? given : [await ownSessions()]
  const files = await findFiles(paths)
  const nothingFound = `found no session or trajectory to replay in ${paths.join(', ')}`
  if (files.length === 0) throw new Error(nothingFound)

  const replay = await replayFiles(files, settings, startProgress(files.length))
  if (replay.sessions.length === 0) throw new Error(`${nothingFound}\n${renderSkipped(replay.skipped)}`)
  const results = toResults(replay, healthy)
  print(results, options, renderResults)
  if (html === undefined) return
  await writeFile(html, await renderPage(results, replay.sessions))
  console.error(`Wrote ${html}`)
}

/** Fails before the long work. The name also keeps the page from replacing a recording. */
async function checkPagePath(file: string): Promise<void> {
  if (!/\.html?$/i.test(file))
    throw new Error(`--html takes the page to write, a name that ends in .html, not "${file}"`)
  await access(path.dirname(file)).catch((cause) => {
    throw new Error(`cannot write ${file}`, { cause })
  })
}

/** Only its list of prices is read, so a replay goes on without it. */
async function locateDsh(command: string): Promise<string | undefined> {
  const found = await which(command, { nothrow: true })
  if (!found && command !== 'dsh') throw new Error(`cannot find ${command}, which --dsh or DSH_BIN names`)
  return found ? dshUrlOf(found) : undefined
}

async function ownSessions(): Promise<string> {
  const folder = dshHomePath('sessions')
  await access(folder).catch(() => {
    throw new Error(`DSH has stored no sessions in ${folder}: set DSH_HOME, or give the files or folders to replay`)
  })
  return folder
}

/** Returns what to call when one more file is done. */
function startProgress(total: number): () => void {
  let done = 0
  let shownAt = 0
  const show = () => {
    shownAt = performance.now()
    progress(`Replayed ${done} of ${counted(total, 'file')}`)
  }
  show()
  return () => {
    done++
    if (performance.now() - shownAt >= PROGRESS_EVERY_MS) show()
  }
}
