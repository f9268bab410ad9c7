// Measures what watching a reply costs, and what the reply guard makes of recorded replies. It reports and never fails.
import { cpus } from 'node:os'
import { Command } from 'commander'
import { jsonOption, type OutputOptions, print, table } from '../packages/cli/src/output.ts'
import { progress } from '../packages/cli/src/progress.ts'
import { judgeRecorded } from './bench-replies/recorded.ts'
import { measureChunks } from './bench-replies/watching.ts'
import { runScript } from './run-script.ts'

async function measure(folder?: string) {
  progress('Streaming replies through the loop, without the guard and with it')
  const watching = await measureChunks()
  const recorded = folder === undefined ? undefined : await judgeRecorded(folder)
  return { machine: `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`, watching, recorded }
}

function render({ machine, watching, recorded }: Awaited<ReturnType<typeof measure>>): string {
  const costs = table(
    ['CPU time for a chunk, µs', 'chunks', 'stock', 'guarded', 'difference'],
    watching.map(({ name, chunks, stock, guarded }) => [
      name,
      chunks,
      ...[stock, guarded, guarded - stock].map((micros) => micros.toFixed(1)),
    ]),
  )
  if (!recorded) return `${machine}\n${costs}`
  const faults = table(
    ['trajectory', 'step', 'fault', 'after characters'],
    recorded.faults.map(({ file, step, kind, chars }) => [file, step, kind, chars]),
  )
  return `${machine}\n${costs}\n${recorded.faults.length} of ${recorded.replies} recorded replies are faulty:\n${faults}`
}

const command = new Command('bench:replies')
  .description(
    'Measures what the reply guard costs for each chunk, and lists the recorded replies that it finds faulty.',
  )
  .argument('[folder]', 'a folder of trajectories or stored sessions')
  .addOption(jsonOption())
  .action(async (folder: string | undefined, options: OutputOptions) => print(await measure(folder), options, render))

await runScript(() => command.parseAsync())
