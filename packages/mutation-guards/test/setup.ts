import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Bench, bash, FILES, read, SHELL, sourceFile } from '@dsh-lean-loop/testkit'
import { onTestFinished, vi } from 'vitest'
import plugin from '../src/index.ts'

export const OLD = sourceFile('old', 300)
export const FRESH = sourceFile('fresh', 30)

export const lines = (from: number, to: number) =>
  `${OLD.split('\n')
    .slice(from - 1, to)
    .join('\n')}\n`
export const peek = read('app.ts', { limit: 5 })
export const heredoc = (start: string, text = FRESH) => bash(`${start} <<'END'\n${text}END`)

/** A folder that lasts until the running test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lean-guards-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The plugin on the real loop and tools, with a DSH home of its own for the copies. */
export async function start(fileMutationPolicy = {}, packages = [...FILES, ...SHELL, 'tool-str-replace-editor']) {
  const home = scratchFolder()
  vi.stubEnv('DSH_HOME', home)
  onTestFinished(() => void vi.unstubAllEnvs())
  const bench = await Bench.forTest({ packages })
  bench.put('app.ts', OLD)
  bench.put('sub/app.ts', OLD)
  const mount = await bench.ctx.plugin(plugin, { fileMutationPolicy })
  return { bench, mount, chat: await bench.chat(), copies: join(home, 'lean-loop', 'copies') }
}
