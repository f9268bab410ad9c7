import { follows, hashOf, isTelling, type PlainLine } from './lines.ts'
import type { Source } from './sources.ts'

/** `count` lines of a result from `from`, whose hashes are those of a source's lines from `at`. */
export interface Stretch {
  readonly from: number
  readonly count: number
  readonly source: Source
  readonly at: number
}

type Place = Pick<Stretch, 'source' | 'at'>

const PLACES_PER_LINE = 6
const MIN_LINES = 3

/**
 * The stretches of `lines` that seem to stand in the sources, in order and without overlap. A line that is `undefined`
 * must stay, and is part of none.
 *
 * One pass over the sources notes the first few places where each line stands. Then, from the top, each place of a
 * line is extended both ways, the longest stretch is taken, and the search goes on after it. A common line may have
 * no place at the right spot, but a long stretch also holds a rare line, and extends back over the common one.
 */
export function findStretches(lines: readonly (PlainLine | undefined)[], sources: Iterable<Source>): Stretch[] {
  const hashes = lines.map((line) => line && hashOf(line))
  const places = findPlaces(
    hashes.filter((_, i) => isTelling(lines[i])),
    sources,
  )
  const stretches: Stretch[] = []
  let done = 0

  const extend = ({ source, at }: Place, i: number): Stretch => {
    const same = (offset: number) => hashes[i + offset] === source.hashes[at + offset]
    let [back, ahead] = [0, 1]
    while (i - back > done && follows(lines[i - back - 1], lines[i - back]) && same(-back - 1)) back++
    while (follows(lines[i + ahead - 1], lines[i + ahead]) && same(ahead)) ahead++
    return { from: i - back, count: back + ahead, source, at: at - back }
  }

  for (const [i, hash] of hashes.entries()) {
    const found = i >= done && places.get(hash)
    if (!found || found.length === 0) continue
    const longest = found.map((place) => extend(place, i)).reduce((a, b) => (b.count > a.count ? b : a))
    if (longest.count < MIN_LINES) continue
    stretches.push(longest)
    done = longest.from + longest.count
  }
  return stretches
}

function findPlaces<Hash>(hashes: readonly Hash[], sources: Iterable<Source>): Map<Hash | number, Place[]> {
  const places = new Map<Hash | number, Place[]>(hashes.map((hash) => [hash, []]))
  for (const source of sources) {
    for (let at = 0; at < source.hashes.length; at++) {
      const found = places.get(source.hashes[at] as number)
      if (found && found.length < PLACES_PER_LINE) found.push({ source, at })
    }
  }
  return places
}
