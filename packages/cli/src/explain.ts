/** An error's message followed by those of its causes: `cannot read a.yml: ENOENT …`. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return error.cause === undefined ? error.message : `${error.message}: ${explain(error.cause)}`
}
