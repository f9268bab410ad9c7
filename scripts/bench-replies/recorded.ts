import path from 'node:path'
import { findFiles } from '../../packages/cli/src/replay/input/find-files.ts'
import { readRecording } from '../../packages/cli/src/replay/input/read-recording.ts'
import { readSources } from '../../packages/cli/src/replay/input/read-sources.ts'
import { faultOf } from '../../packages/reply-guard/src/index.ts'

/** Every recorded reply that the guard finds faulty, for a reader to tell true alarms from false ones. */
export async function judgeRecorded(folder: string) {
  const faults = []
  let replies = 0
  for (const file of await findFiles([folder])) {
    const steps = (await readSources(file)).flatMap((source) => readRecording(source).steps)
    const tools = new Set(steps.flatMap(({ calls }) => calls.map(({ name }) => name)))
    replies += steps.length
    for (const { number, reasoning, text, calls } of steps) {
      const reply = { reasoning, text, calls: calls.map((call) => ({ ...call, raw: call.arguments })), atLimit: false }
      const fault = faultOf(reply, { hasTool: (name) => tools.has(name), hasCall: () => false })
      if (fault) faults.push({ file: path.basename(file), step: number, ...fault })
    }
  }
  return { replies, faults }
}
