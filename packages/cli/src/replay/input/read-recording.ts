import { ownSteps, type Recording } from '../recording.ts'
import { checkLimit } from './limits.ts'
import type { Source } from './read-sources.ts'
import { parseStoredSession } from './stored-session.ts'
import { parseTrajectory } from './trajectory.ts'

/** Reads a stored session or a trajectory. What it throws says why the bytes are neither. */
export function readRecording({ name, bytes }: Source): Recording {
  const parse = /\.jsonl(?:\.zstd|\.gz)?$/i.test(name) ? parseStoredSession : parseTrajectory
  const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  if (!text.trim()) throw new Error('it is empty')
  const recording = parse(text)
  if (ownSteps(recording).length === 0) throw new Error('it holds no model request')
  checkLimit('calls', recording.steps.flatMap(({ calls }) => calls).length)
  checkLimit('messages', recording.steps.flatMap(({ prompts }) => prompts).length)
  return recording
}
