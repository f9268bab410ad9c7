import { availableParallelism } from 'node:os'
import { Tinypool } from 'tinypool'
import { explain } from '../failure.ts'
import type { Prices } from './rules.ts'
import type { Outcome } from './trial.ts'

export interface Replay {
  readonly prices: Prices
  readonly sessions: readonly Session[]
  readonly skipped: readonly Skipped[]
}

export interface Session extends Outcome {
  readonly file: string
}

export interface Skipped {
  readonly file: string
  readonly reason: string
}

/** Each thread holds a copy of DSH and a whole session. */
const MAX_THREADS = 8

/** Replays the files side by side, since nearly all the time goes into DSH's loop, and says why any was skipped. */
export async function replayFiles(files: readonly string[], prices: Prices, onDone: () => void): Promise<Replay> {
  const { filename } = await import('./worker.ts')
  const threads = Math.min(files.length, availableParallelism(), MAX_THREADS)
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads })
  const replayOne = (file: string): Promise<Session | Skipped> =>
    pool
      .run({ file, prices })
      .then((outcome: Outcome) => ({ file, ...outcome }))
      .catch((error) => ({ file, reason: explain(error) }))
      .finally(onDone)
  const results = await Promise.all(files.map(replayOne))
  await pool.destroy()
  return {
    prices,
    sessions: results.filter((result) => 'readings' in result),
    skipped: results.filter((result) => 'reason' in result),
  }
}
