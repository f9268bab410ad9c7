import { defineConfig } from 'vitest/config'

/** Tests of the packed product in a real `dsh`. `pnpm test:hosts` runs them on each release. */
export default defineConfig({
  test: {
    include: ['e2e/**/*.e2e.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
})
