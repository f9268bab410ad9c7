import { read, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import type { ToolUse } from '@dsh-lean-loop/testkit/real'
import type { Agent, Rig } from './rig.ts'
import { median } from './stopwatch.ts'

/** About the most that DSH puts in one result. */
const CHARS = 50_000
const RUNS = 7
const OUTPUT_TOOL = 'mcp__ci__build'

const lines = (line: (n: number) => string): string =>
  Array.from({ length: CHARS / 30 }, (_, n) => `${line(n)}\n`)
    .join('')
    .slice(0, CHARS)

/** Each ends with the call whose result is to be folded. `name` keeps the runs from repeating each other. */
const LARGE_RESULTS: Record<string, (rig: Rig, name: string) => ToolUse[]> = {
  'a file that was just written': (_rig, name) => [
    write(`${name}.js`, sourceFile(name, CHARS / 72)),
    read(`${name}.js`),
  ],
  'a coloured build log': ({ bench }, name) => {
    const line = (n: number) =>
      n === 700 ? `error: no ${name} here` : `\x1b[32mCompiling\x1b[0m ${name}${n} v1.${n}.0`
    bench.put(name, lines(line))
    return [use(OUTPUT_TOOL, { log: name })]
  },
  'other long output': ({ bench }, name) => {
    bench.put(
      name,
      lines((n) => `batch ${n} of ${name} holds ${n * 7} records`),
    )
    return [use(OUTPUT_TOOL, { log: name })]
  },
}

/** For each kind of 50 KB result, the time between the step that brings it and the next, in the agent's session. */
export async function measureLargeResults(rig: Rig, agent: Agent): Promise<Record<string, number>> {
  rig.bench.tool(OUTPUT_TOOL, ({ log }) => rig.bench.get(log))
  const times: Record<string, number> = {}
  for (const [kind, [label, calls]] of Object.entries(LARGE_RESULTS).entries()) {
    const runs: number[] = []
    while (runs.length < RUNS) {
      const folds = rig.rewrites.folds
      await rig.turn(agent, calls(rig, `big${kind}_${runs.length}_`))
      if (rig.rewrites.folds === folds) throw new Error(`${label} was not folded`)
      runs.push(rig.laps.at(-1)?.betweenStepsMs ?? Number.NaN)
    }
    times[label] = median(runs)
  }
  return times
}
