// Measures what the built plugins cost on the real loop. It reports and never fails: timings depend on the machine.
import { cpus } from 'node:os'
import { Command } from 'commander'
import { jsonOption, type OutputOptions, print, table } from '../packages/cli/src/output.ts'
import { progress } from '../packages/cli/src/progress.ts'
import { LARGE_INPUTS, measureLargeInput, SIZES_KIB } from './bench-hooks/large-inputs.ts'
import { measureSession } from './bench-hooks/long-session.ts'
import { runScript } from './run-script.ts'

const LENGTHS = [200, 2000]

async function measure() {
  progress('Warming up')
  await measureSession(100)
  const sessions = []
  for (const steps of LENGTHS) {
    progress(`A session of ${steps} steps, without the plugins and with them`)
    sessions.push(await measureSession(steps))
  }
  const largeInputs = []
  for (const input of LARGE_INPUTS) {
    progress(input.name)
    largeInputs.push(await measureLargeInput(input))
  }
  return { machine: `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`, sessions, largeInputs }
}

const METHOD = `Times are on the wall clock, so a busy machine stretches them.
Hook time is that inside the plugins' listeners: with their file reads, and without the listeners after them.
The time to fold is all that the plugins spend between two steps, with the host's append of the replacement.
Memory is the heap that garbage collection frees when first the session is let go (what the plugins hold) and then its
log, each less the same figure without the plugins.`

const ms = (figure: number): string => `${figure.toFixed(2)} ms`

function render({ machine, sessions, largeInputs }: Awaited<ReturnType<typeof measure>>): string {
  const row = (label: string, cell: (session: (typeof sessions)[number]) => string | number) => [
    label,
    ...sessions.map(cell),
  ]
  return [
    machine,
    table(
      ['a mixed session', ...sessions.map(({ steps }) => `${steps} steps`)],
      [
        row('events in the log', (session) => session.events),
        row('results folded', (session) => session.folds),
        row('other replacements', (session) => session.others),
        row('tokens in view at the end', (session) => session.viewTokens),
        row('the same, without the plugins', (session) => session.stockViewTokens),
        row('hooks in a step, median', (session) => ms(session.medianMs)),
        row('the same, in the last 100 steps', (session) => ms(session.lateMedianMs)),
        row('the same, without folding', (session) => ms(session.unfoldedMedianMs)),
        row('hooks in a step, p99', (session) => ms(session.p99Ms)),
        row('a whole step, median', (session) => ms(session.stepMs)),
        row('the same, without the plugins', (session) => ms(session.stockStepMs)),
        row('/lean', (session) => ms(session.leanMs)),
        row('MB that the plugins hold', (session) => session.heldMb.toFixed(2)),
        row('of which for folding', (session) => session.foldingMb.toFixed(2)),
        row("MB that they add to the host's log", (session) => session.loggedMb.toFixed(2)),
        row('MB of the session without them', (session) => session.stockMb.toFixed(2)),
      ],
    ),
    table(
      ['folding a 50 KB result, median', ...sessions.map(({ steps }) => `after ${steps} steps`)],
      Object.keys(sessions[0]?.largeResultMs ?? {}).map((kind) =>
        row(kind, (session) => ms(session.largeResultMs[kind] ?? Number.NaN)),
      ),
    ),
    table(
      ['large input, median', ...SIZES_KIB.map((kib) => `${kib} KiB`)],
      largeInputs.map((input) => [input.name, ...input.ms.map(ms)]),
    ),
    METHOD,
  ].join('\n')
}

const command = new Command('bench:hooks')
  .description("Measures the plugins' time and memory on DSH's loop, with real tools and a scripted model.")
  .addOption(jsonOption())
  .action(async (options: OutputOptions) => print(await measure(), options, render))

await runScript(() => command.parseAsync())
