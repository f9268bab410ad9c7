import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

const packages = join(import.meta.dirname, 'packages')
/** The `@deepseek-ai` folder of another DSH release. With it, the same tests run on that release. */
const host = process.env.DSH_PACKAGES

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@dsh-lean-loop\/([\w-]+)$/, replacement: join(packages, '$1/src/index.ts') },
      { find: /^dsh-lean-loop$/, replacement: join(packages, 'bundle/src/index.ts') },
      { find: /^dsh-lean-loop\/(\w+)$/, replacement: join(packages, 'bundle/src/$1.ts') },
      // No release that can be installed has this module.
      {
        find: '@deepseek-ai/dsh-tools/pipeline',
        replacement: join(packages, 'testkit/src/in-process/pipeline-stand-in.ts'),
      },
      ...(host ? [{ find: /^@deepseek-ai\/([\w-]+)$/, replacement: join(host, '$1/lib/index.js') }] : []),
    ],
  },
  test: {
    include: ['{packages,examples,test}/**/*.test.ts'],
    // The command-line tool brings its own DSH packages, whichever release the user runs.
    exclude: ['**/node_modules/**', ...(host ? ['packages/cli/**'] : [])],
    testTimeout: 60_000,
  },
})
