import { sourceFile, use, write } from '@dsh-lean-loop/testkit'
import { type Agent, Rig } from './rig.ts'
import { median } from './stopwatch.ts'

export const SIZES_KIB = [64, 256, 1024]
const RUNS = 7

interface LargeInput {
  readonly name: string
  /** The milliseconds that the plugins spend on `text`, in a new session. */
  run(rig: Rig, agent: Agent, text: string): Promise<number>
}

export const LARGE_INPUTS: readonly LargeInput[] = [
  {
    name: 'a write that repeats its file',
    async run(rig, agent, text) {
      // The host lets a session overwrite only what it has read or written.
      await rig.turn(agent, [write('large.js', text)])
      return timeInHooks(rig, () => rig.turn(agent, [write('large.js', text.replace('amount', 'price'))]))
    },
  },
  {
    name: 'a write that drops unseen lines, refused',
    run(rig, agent, text) {
      rig.bench.put('large.js', text)
      const other = text.replaceAll('amount', 'price')
      return timeInHooks(rig, () => rig.turn(agent, [write('large.js', other)]), 'CONTENT_LOSS')
    },
  },
  {
    name: 'the same arguments three times',
    run(rig, agent, text) {
      rig.bench.tool('check', () => 'Nothing has changed since the last check.')
      return timeInHooks(rig, () => rig.turn(agent, Array(3).fill(use('check', { text }))))
    },
  },
  {
    name: 'the same result three times',
    run(rig, agent, text) {
      rig.bench.tool('dump', () => text)
      return timeInHooks(rig, () => rig.turn(agent, Array(3).fill(use('dump'))))
    },
  },
  {
    name: 'recall of a page from the middle',
    async run(rig, agent, text) {
      rig.bench.tool('dump', () => text)
      await rig.turn(agent, [use('dump')])
      const request = { call_id: rig.lastCallId, offset: text.length >> 1 }
      const { signal } = new AbortController()
      const call = { callId: 'recall' as never, name: 'recall_context', arguments: request, agent, signal }
      const start = performance.now()
      const { error } = await rig.bench.ctx.tools.execute(call)
      if (error) throw new Error(error.message)
      return performance.now() - start
    },
  },
]

export async function measureLargeInput({ name, run }: LargeInput): Promise<{ name: string; ms: number[] }> {
  const ms: number[] = []
  for (const size of SIZES_KIB.map((kib) => kib * 1024)) {
    const text = sourceFile('large', size / 50).slice(0, size)
    const runs: number[] = []
    while (runs.length < RUNS) {
      await using rig = await Rig.start({ plugins: true })
      runs.push(await run(rig, (await rig.createAgent()).agent, text))
    }
    ms.push(median(runs))
  }
  return { name, ms }
}

/** The time in all the plugins' hooks during `turn`, which must end in the given refusal or in none. */
async function timeInHooks(rig: Rig, turn: () => Promise<void>, refusal?: string): Promise<number> {
  const before = rig.laps.length
  await turn()
  const [error] = rig.errors
  if (refusal ? !error?.includes(refusal) : error) throw new Error(`expected ${refusal ?? 'no error'}, got ${error}`)
  return rig.laps.slice(before).reduce((sum, lap) => sum + lap.hooksMs, 0)
}
