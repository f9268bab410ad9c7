/** From this share of repeated text, edits cost well under half of the write. */
const MOSTLY = 0.8

/**
 * The share of `after` that repeats `before`, if edits would have done.
 * A line counts as kept only together with the line above it, so sorting or re-indenting a file is no rewrite.
 */
export function needlessRewrite(before: string, after: string): number | undefined {
  const [old, next] = [normalise(before), normalise(after)]
  // No edit can change only the line endings or the BOM.
  if (old === next && before !== after) return undefined
  const oldPairs = new Set(pairsOf(old))
  let kept = 0
  for (const pair of pairsOf(next)) if (oldPairs.has(pair)) kept += pair.length - pair.indexOf('\n')
  // An edit must also quote what it removes.
  return kept >= MOSTLY * Math.max(old.length, next.length) ? Math.min(1, kept / next.length) : undefined
}

const normalise = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')

function* pairsOf(text: string): Generator<string> {
  const padded = `\n${text}\n`
  for (let start = 0, middle = 0, end = padded.indexOf('\n', 1); end >= 0; end = padded.indexOf('\n', end + 1)) {
    yield padded.slice(start, end)
    start = middle + 1
    middle = end
  }
}
