import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Bench, bash, sourceFile } from '@dsh-lean-loop/testkit'
import mutationGuards from '../../packages/mutation-guards/src/index.ts'
import { median, quantile, Stopwatch } from '../bench-hooks/stopwatch.ts'

const RUNS = 60
const FILES = ['a.ts', 'b.ts', 'c.ts', 'd.ts', 'e.ts']
const COMMANDS = {
  'names no file': 'mkdir -p build && touch build/stamp',
  'names five files': `tar cf /dev/null ${FILES.join(' ')}`,
  'names files in an inline script': `perl -e 'for ("a.ts", "b.ts", "missing.ts") { open(my $f, "<", $_) }'`,
  'changes a line of one': "sed -i '7s/amount/total/' a.ts",
  'empties one, and a copy is kept': 'sort a.ts > a.ts',
}

/** The time in the plugin's hooks, before and after each kind of command, on the real loop and shell. */
export async function timeChecks(): Promise<{ command: string; medianMs: number; p90Ms: number }[]> {
  const home = mkdtempSync(join(tmpdir(), 'lean-guards-'))
  process.env.DSH_HOME = home
  const bench = await Bench.start()
  try {
    const stopwatch = new Stopwatch()
    await stopwatch.watch(bench.ctx).plugin(mutationGuards)
    const rows = []
    for (const [command, script] of Object.entries(COMMANDS)) {
      const laps: number[] = []
      await (await bench.chat()).turn(function* () {
        for (let run = 0; run < RUNS; run++) {
          for (const file of FILES) bench.put(file, sourceFile(file[0] ?? '', 300))
          stopwatch.lap()
          yield bash(script)
          laps.push(stopwatch.lap())
        }
      })
      rows.push({ command, medianMs: median(laps), p90Ms: quantile(laps, 0.9) })
    }
    return rows
  } finally {
    await bench.dispose()
    rmSync(home, { recursive: true, force: true })
  }
}
