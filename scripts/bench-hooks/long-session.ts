import { setTimeout } from 'node:timers/promises'
import { bash, edit, read, sourceFile, write } from '@dsh-lean-loop/testkit'
import { measureLargeResults } from './large-results.ts'
import { type Agent, Rig, type RigOptions } from './rig.ts'
import { median, quantile } from './stopwatch.ts'

/** Seven modules of seven calls, and the closing reply. */
const MODULES_PER_TURN = 7
const STEPS_PER_TURN = 50
const LATE_STEPS = 100

/** The same session without the plugins, with them, and with them but without folding. */
export async function measureSession(steps: number) {
  const stock = await runSession(steps, { plugins: false })
  const ours = await runSession(steps, { plugins: true })
  const unfolded = await runSession(steps, { plugins: true, fold: false })
  const hooks = ours.laps.map((lap) => lap.hooksMs)
  return {
    steps: ours.laps.length,
    events: ours.events,
    ...ours.rewrites,
    viewTokens: ours.viewTokens,
    stockViewTokens: stock.viewTokens,
    medianMs: median(hooks),
    lateMedianMs: median(hooks.slice(-LATE_STEPS)),
    unfoldedMedianMs: median(unfolded.laps.map((lap) => lap.hooksMs)),
    p99Ms: quantile(hooks, 0.99),
    stepMs: median(ours.laps.map((lap) => lap.stepMs)),
    stockStepMs: median(stock.laps.map((lap) => lap.stepMs)),
    heldMb: ours.sessionMb - stock.sessionMb,
    foldingMb: ours.sessionMb - unfolded.sessionMb,
    loggedMb: ours.logMb - stock.logMb,
    stockMb: stock.sessionMb + stock.logMb,
    leanMs: ours.leanMs,
    largeResultMs: await foldAtTheEnd(steps),
  }
}

/** The plugins keep all their state by agent or session, so what goes with those tells their memory from the log's. */
async function runSession(steps: number, options: RigOptions) {
  await using rig = await Rig.start(options)
  const kept = new Set<object>()
  const { running, log, ...figures } = await play(rig, steps, kept)
  const release = async (held: WeakRef<object>) => {
    const before = await heapMb()
    kept.delete(held.deref() as object)
    const after = await heapMb()
    if (held.deref()) throw new Error('something else holds the session, so its memory cannot be measured')
    return before - after
  }
  return { ...figures, laps: rig.laps, sessionMb: await release(running), logMb: await release(log) }
}

/** Leaves `kept` with the only references to the agent's session, and to the events of its log. */
async function play(rig: Rig, steps: number, kept: Set<object>) {
  const { agent, dispose } = await rig.createAgent()
  await work(rig, agent, steps)
  const viewTokens = rig.bench.ctx.tokenMeter.measure(agent.session).surfaceTokens
  const leanMs = await timeLean(rig, agent)
  await dispose()

  const { session } = agent
  const log = [...session.events]
  kept.add(session).add(log)
  return {
    running: new WeakRef(session),
    log: new WeakRef(log),
    leanMs,
    events: session.seq,
    rewrites: rig.rewrites,
    viewTokens,
  }
}

/** In a session of its own, so that these results add nothing to the other figures. */
async function foldAtTheEnd(steps: number) {
  await using rig = await Rig.start({ plugins: true })
  const { agent } = await rig.createAgent()
  await work(rig, agent, steps)
  return await measureLargeResults(rig, agent)
}

async function work(rig: Rig, agent: Agent, steps: number): Promise<void> {
  for (let turn = 0; turn < steps / STEPS_PER_TURN; turn++) {
    const names = Array.from({ length: MODULES_PER_TURN }, (_, n) => `part${turn}_${n}_`)
    for (const name of names) rig.bench.put(`${name}.js`, sourceFile(name, 100))
    await rig.turn(agent, names.flatMap(workOn))
  }
  if (rig.errors.length > 0) throw new Error(`a call of the workload failed: ${rig.errors[0]}`)
}

/** Reads, shell commands, an edit, a new file and a rewrite of it. */
const workOn = (name: string) => [
  bash(`grep -n 'amount \\* 1' ${name}.js | head -20`),
  read(`${name}.js`),
  edit(`${name}.js`, `${name}7(amount) {`, `${name}7(amount = 0) {`),
  write(`${name}.test.js`, sourceFile(`${name}test`, 30)),
  bash(`sort ${name}.test.js > ${name}.sorted && cat ${name}.sorted`),
  read(`${name}.js`, { offset: 1, limit: 20 }),
  write(`${name}.test.js`, sourceFile(`${name}test`, 40)),
]

async function timeLean({ bench }: Rig, agent: Agent): Promise<number> {
  const start = performance.now()
  await bench.ctx.commands.execute(agent, '/lean', [], new AbortController().signal)
  return performance.now() - start
}

/** The pause lets timers and weak references let go. */
async function heapMb(): Promise<number> {
  if (!globalThis.gc) throw new Error('memory is measured after garbage collection: run Node with --expose-gc')
  for (let pass = 0; pass < 3; pass++) {
    await setTimeout(20)
    globalThis.gc()
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}
