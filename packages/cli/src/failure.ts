import { explain } from './explain.ts'
import type { OutputOptions } from './output.ts'
import { printable } from './printable.ts'
import { endProgress } from './progress.ts'

/** Ends a command that threw: the cause on stderr with no stack trace, `{ error }` for `--json`, and exit code 1. */
export function reportFailure(error: unknown, { json }: OutputOptions = {}): void {
  endProgress()
  console.error(printable(`error: ${explain(error)}`))
  if (json) console.log(printable(JSON.stringify({ error: explain(error) }, null, 2)))
  process.exitCode = 1
}
