import type { OutputOptions } from './output.ts'
import { printable } from './printable.ts'
import { endProgress } from './progress.ts'

/** An error's message followed by those of its causes: `cannot read a.yml: ENOENT …`. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return error.cause === undefined ? error.message : `${error.message}: ${explain(error.cause)}`
}

/** Ends a command that threw: the cause on stderr with no stack trace, `{ error }` for `--json`, and exit code 1. */
export function reportFailure(error: unknown, { json }: OutputOptions = {}): void {
  endProgress()
  console.error(printable(`error: ${explain(error)}`))
  if (json) console.log(printable(JSON.stringify({ error: explain(error) }, null, 2)))
  process.exitCode = 1
}
