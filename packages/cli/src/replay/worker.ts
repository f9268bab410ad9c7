/** What each thread of the pool runs. */
import { remember } from '@dsh-lean-loop/core'
import { readRecording } from './input/read-recording.ts'
import { type Prices, ROUTES } from './rules.ts'
import type { Outcome, Trial } from './trial.ts'

/** Wherever the build has put this module. */
export const filename = import.meta.url

const trials = new Map<Prices, Promise<Trial>>()

export default async function replayFile({ file, prices }: { file: string; prices: Prices }): Promise<Outcome> {
  const recording = await readRecording(file)
  // DSH's packages take longer to load than a short session takes to play, so only a thread with work loads them.
  const trial = await remember(trials, prices, async () => (await import('./trial.ts')).Trial.start(ROUTES[prices]))
  return trial.run(recording)
}
