// Runs the built CLI for a root script.
import { runScript } from './run-script.ts'

await runScript(() => import(new URL('../packages/cli/dist/bin.js', import.meta.url).href))
