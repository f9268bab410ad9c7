/** What each process of the pool runs. */
import { explain } from '../explain.ts'
import { readRecording } from './input/read-recording.ts'
import { readSources, type Source } from './input/read-sources.ts'
import type { Session, Skipped } from './replay-files.ts'
import type { Settings } from './settings.ts'
import type { Trial } from './trial.ts'

let trial: Promise<Trial> | undefined

export default async function replayFile({ file, settings }: { file: string; settings: Settings }) {
  try {
    return await Array.fromAsync(await readSources(file), (source) => replaySource(source, settings))
  } catch (error) {
    return [{ file, reason: explain(error) }]
  }
}

async function replaySource(source: Source, settings: Settings): Promise<Session | Skipped> {
  try {
    const recording = readRecording(source)
    // DSH's packages take longer to load than a short session takes to play, so only a process with work loads them.
    trial ??= import('./trial.ts').then(({ Trial }) => new Trial(settings))
    return { file: source.name, ...(await (await trial).run(recording)) }
  } catch (error) {
    return { file: source.name, reason: explain(error) }
  }
}
