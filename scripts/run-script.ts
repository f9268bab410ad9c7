import { reportFailure } from '../packages/cli/src/failure.ts'

/**
 * Runs a root script as the CLI runs a command. pnpm starts scripts at the root, so it first returns to the folder
 * that the user's relative paths mean.
 */
export async function runScript(main: () => Promise<unknown>): Promise<void> {
  process.chdir(process.env.INIT_CWD ?? '.')
  // npm needs `--` before a script's options, and pnpm hands it on.
  process.argv = process.argv.filter((argument) => argument !== '--')
  await main().catch((error) => reportFailure(error, { json: process.argv.includes('--json') }))
}
