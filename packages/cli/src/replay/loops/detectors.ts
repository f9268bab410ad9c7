/** Other agents' loop detectors, written from their published defaults. */
import type { Attempt } from './attempts.ts'

/** Whether the detector steps in at the attempt with index `at` of a turn. */
export type Detector = (turn: readonly Attempt[], at: number) => boolean

export const DETECTORS: Readonly<Record<string, Detector>> = {
  'same error twice': (turn, at) =>
    turn[at - 1]?.call.isError === true && sameCalls(1, 3)(turn, at) && sameOutcomes(1, 2)(turn, at),
  'OpenCode, Cline, DSH (3 alike)': sameCalls(1, 3),
  'Gemini CLI': anyOf([1, 2, 3, 4, 5].map((period) => sameCalls(period, 5))),
  OpenHands: anyOf([sameOutcomes(1, 4), sameOutcomes(2, 3)]),
  'Hermes (cycles)': anyOf([1, 2, 3, 4].map((period) => sameOutcomes(period, 3))),
}

/** The call completes `laps` laps of the same `period` calls, whatever they gave. */
function sameCalls(period: number, laps: number): Detector {
  return (turn, at) => echoes(turn, 'exact', { last: at, period, count: period * (laps - 1) })
}

/** The call starts another lap, after `laps` laps of `period` calls that gave the same results. */
function sameOutcomes(period: number, laps: number): Detector {
  return (turn, at) =>
    echoes(turn, 'operation', { last: at, period, count: 1 }) &&
    echoes(turn, 'outcome', { last: at - 1, period, count: period * (laps - 1) })
}

function anyOf(detectors: readonly Detector[]): Detector {
  return (turn, at) => detectors.some((detector) => detector(turn, at))
}

/** Whether each of the `count` attempts up to `last` is like the one `period` before it. */
function echoes(
  turn: readonly Attempt[],
  aspect: 'exact' | 'operation' | 'outcome',
  { last, period, count }: { last: number; period: number; count: number },
): boolean {
  for (let at = last; at > last - count; at--) {
    if (at < period || turn[at]?.[aspect] !== turn[at - period]?.[aspect]) return false
  }
  return true
}
