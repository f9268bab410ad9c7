import { availableParallelism } from 'node:os'
import { Tinypool } from 'tinypool'
import { explain } from '../explain.ts'
import type { Settings } from './settings.ts'
import type { Outcome } from './trial.ts'

export interface Replay {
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

/** The build puts this module at the top of `dist`, and the worker below it. */
const WORKER = new URL('replay/worker.js', import.meta.url).href
/** Each holds a copy of DSH and a whole session. */
const MAX_PROCESSES = 8

/** Replays the files side by side, and says why any was skipped. */
export async function replayFiles(files: readonly string[], settings: Settings, onDone?: () => void): Promise<Replay> {
  const size = Math.min(files.length, availableParallelism(), MAX_PROCESSES)
  // A thread that runs out of memory can take the others with it. A process cannot.
  const pool = new Tinypool({
    filename: WORKER,
    env: process.env as Record<string, string>,
    runtime: 'child_process',
    serialization: 'advanced',
    minThreads: size,
    maxThreads: size,
  })
  const replayOne = (file: string): Promise<(Session | Skipped)[]> =>
    pool
      .run({ file, settings })
      .catch((error) => [{ file, reason: `the process that played it died (${explain(error)})` }])
      .finally(onDone)
  const results = (await Promise.all(files.map(replayOne))).flat()
  await pool.destroy()
  return withoutCopies(
    results.filter((result) => 'report' in result),
    results.filter((result) => 'reason' in result),
  )
}

/** A session that was exported is there twice, or at two ages. The longest copy counts. */
function withoutCopies(found: readonly Session[], skipped: readonly Skipped[]): Replay {
  const longest = new Map<string, Session>()
  for (const session of found.filter(({ stored }) => stored)) {
    if (session.steps > (longest.get(session.id)?.steps ?? 0)) longest.set(session.id, session)
  }
  const { counted = [], copies = [] } = Object.groupBy(found, (session) =>
    session.stored && longest.get(session.id) !== session ? 'copies' : 'counted',
  )
  const reasons = copies.map(({ file, id }) => ({ file, reason: `it is the same session as ${longest.get(id)?.file}` }))
  return { sessions: counted, skipped: [...skipped, ...reasons] }
}
