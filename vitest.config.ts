import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { chooseHost } from './packages/testkit/src/in-process/choose-host.ts'

const ours = join(import.meta.dirname, 'packages')
const { version, packages } = await chooseHost()

/** No test may write into the user's own DSH home. */
const home = mkdtempDisposableSync(join(tmpdir(), 'lean-home-'))
process.once('exit', home.remove)

const SOURCES = [
  { find: /^@dsh-lean-loop\/([\w-]+)$/, replacement: join(ours, '$1/src/index.ts') },
  { find: /^dsh-lean-loop$/, replacement: join(ours, 'bundle/src/index.ts') },
  { find: /^dsh-lean-loop\/(\w+)$/, replacement: join(ours, 'bundle/src/$1.ts') },
]

const hostIn = (folder: string) => [
  { find: /^@deepseek-ai\/([\w-]+)$/, replacement: join(folder, '$1/lib/index.js') },
  { find: '@deepseek-ai/dsh-tools/pipeline', replacement: join(folder, 'dsh-tools/lib/pipeline.js') },
]

const project = (name: string, include: string, folder = '') => ({
  extends: false as const,
  resolve: { alias: [...SOURCES, ...(folder ? hostIn(folder) : [])] },
  test: {
    name,
    include: [include],
    env: { DSH_PACKAGES: folder, DSH_VERSION: version, DSH_HOME: home.path },
    testTimeout: 60_000,
  },
})

console.error(`Testing on DSH ${version}. DSH_BIN chooses another host, and pnpm test:hosts runs them all.`)

export default defineConfig({
  test: {
    projects: [
      project(`DSH ${version}`, '{packages/!(cli),examples,test}/**/*.test.ts', packages),
      // The command-line tool brings its own DSH packages, whichever release the user runs.
      project('cli', 'packages/cli/**/*.test.ts'),
    ],
  },
})
