import type { Price } from '@dsh-lean-loop/context-offload'
import { explain } from '../failure.ts'
import { readRecording } from './input/read-recording.ts'
import { type Prices, ROUTES } from './rules.ts'
import { type Outcome, Trial } from './trial.ts'

export interface Replay {
  readonly prices: Prices
  readonly price: Price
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

/** Replays each file that holds a recording, and says why the others were skipped. */
export async function replayFiles(
  files: readonly string[],
  prices: Prices,
  onFile?: (index: number) => void,
): Promise<Replay> {
  await using trial = await Trial.start(ROUTES[prices])
  const sessions: Session[] = []
  const skipped: Skipped[] = []
  for (const [index, file] of files.entries()) {
    onFile?.(index)
    try {
      sessions.push({ file, ...(await trial.run(await readRecording(file))) })
    } catch (error) {
      skipped.push({ file, reason: explain(error) })
    }
  }
  return { prices, price: trial.price, sessions, skipped }
}
