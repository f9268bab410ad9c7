import { formatCount } from '@dsh-lean-loop/core'
import type { Recording } from '../recording.ts'
import { readText } from './read-text.ts'
import { parseStoredSession } from './stored-session.ts'
import { parseTrajectory } from './trajectory.ts'

/** The loop goes over its whole history in each step, so a replay's time grows with the square of this. */
const MAX_STEPS = 20_000

/** Reads a stored session or a trajectory. What it throws says why the file is neither. */
export async function readRecording(file: string): Promise<Recording> {
  const parse = /\.jsonl(?:\.zstd)?$/.test(file) ? parseStoredSession : parseTrajectory
  const recording = parse(await readText(file))
  const { steps } = recording
  if (steps.every(({ inherited }) => inherited)) throw new Error('it holds no model request')
  if (steps.length > MAX_STEPS) throw new Error(`it has more than ${formatCount(MAX_STEPS)} steps`)
  return recording
}
