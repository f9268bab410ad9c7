// Runs the built CLI for a root script.
import { runScript } from './run-script.ts'

// In a clone there is no `dsh-lean-loop` on the PATH, so the help names the command that there is.
process.env.DSH_LEAN_LOOP_COMMAND = 'npx pnpm@12 cli'

await runScript(() => import(new URL('../packages/cli/dist/bin.js', import.meta.url).href))
