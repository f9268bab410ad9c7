// KILLS sets the number of kills, and SEED picks other moments.
import { setTimeout as sleep } from 'node:timers/promises'
import { babble, bash, cutAfter, inOrder, read, Scratch, sourceFile, write } from '@dsh-lean-loop/testkit/real'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { COMPLETED } from './support.ts'

const KILLS = Number(process.env.KILLS ?? 7)
const SEED = Number(process.env.SEED ?? 1)
const KILLS_PER_SESSION = 10

/** Each task has files of its own, since offload keeps what the model has fetched twice. */
const filesOf = (kill: number) =>
  Object.fromEntries([...'abcdef'].map((part) => [`模块${kill}${part}.js`, sourceFile(`模块${kill}${part}`, 40)]))

const patch = [
  { id: 'dsh-lean-loop:offload', config: { missPriceRatio: 1, retainUnits: 1, flushChars: 0, flushEverySteps: 1 } },
]

const STEP_EVENTS = ['step/start', 'assistant/message', 'tool/call', 'tool/result', 'step/end']

/** Kills take these in turn. `written` puts the log on disk up to that event; otherwise its unwritten end is lost. */
const MOMENTS = [
  { event: fc.constant('compaction/prune'), written: fc.constant(true) },
  { event: fc.constant('placeholder'), written: fc.boolean() },
  { event: fc.constant('fold'), written: fc.boolean() },
  { event: fc.constant('reply notice'), written: fc.boolean() },
  { event: fc.constantFrom(...STEP_EVENTS), written: fc.constant(true) },
  { event: fc.constantFrom(...STEP_EVENTS, 'compaction/prune'), written: fc.constant(false) },
  { event: fc.constant('step/start'), delayMs: fc.nat(200) },
]

async function momentOf(kill: number) {
  const moments = fc.record({ ...MOMENTS[kill % MOMENTS.length], nth: fc.integer({ min: 2, max: 4 }) })
  const [moment] = await fc.sample(moments, { numRuns: 1, seed: SEED * 1000 + kill, unbiased: true })
  return moment
}

test(`nothing that the model was sent is lost to ${KILLS} kills`, { timeout: KILLS * 60_000 }, async () => {
  const kills = Array.from({ length: KILLS }, (_, kill) => kill)
  while (kills.length > 0) await killAndResume(kills.splice(0, KILLS_PER_SESSION))
})

async function killAndResume(kills: number[]) {
  await using scratch = await Scratch.create()
  let dsh = await scratch.start({ patch })
  let agent = await dsh.createAgent()

  for (const kill of kills) {
    const moment = await momentOf(kill)
    await agent.evaluate(withArgument(dieAt, moment))
    await scratch.write(filesOf(kill))
    const turn = agent.ask(`任务 ${kill}.`, work(kill)).then(({ ends }) => ends)
    await expect(turn).rejects.toThrow('dsh exited')
    expect((await dsh.process).signal).toBe('SIGKILL')

    dsh = await scratch.start({ patch })
    agent = await dsh.resumeAgent(agent.sessionId)
    const { lastFlushIsTorn, meterError } = await agent.evaluate(inspect)
    expect(meterError).toBe(0)
    if (moment.event === 'compaction/prune' && moment.written) expect(lastFlushIsTorn).toBe(true)

    const { ends, requests } = await agent.ask('Where were we?')
    expect(ends).toEqual(COMPLETED)
    for (let task = kills[0]; task <= kill; task++) expect(requests[0].text).toContain(`任务 ${task}.`)
    await expectInViewOrRecalled(agent, requests[0], scratch.model.calls)
  }
}

/** Each file is read twice, which folds it, around faulty replies. The last reply is late, so that a delayed kill still comes within the turn. */
function work(kill: number) {
  const steps = Object.keys(filesOf(kill)).flatMap((file, n) => [
    [read(file), bash(`wc ${file} | tee -a journal.txt`)],
    n % 2 ? { reasoning: '想完了。' } : { reasoning: babble(3000), cut: true },
    { calls: [read(file, { offset: 2 }), cutAfter(200, write(`new-${file}`, sourceFile('fresh', 9)))], cut: true },
  ])
  return inOrder(...steps, () => sleep(10_000, 'Done.', { ref: false }))
}

async function expectInViewOrRecalled(agent, request, calls) {
  for (const { id, result } of calls.filter((call) => call.result !== undefined)) {
    if (request.calls.find((call) => call.id === id)?.result === result) continue
    expect(request.text).toContain(`, id ${id}`)
    const recalled = await agent.evaluate(withArgument(recall, id))
    for (const part of result.split(/^\[folded.*$/m)) expect(recalled).toContain(part.trim())
  }
  for (const [, id] of request.text.matchAll(/^\[folded .* shown by .* above, id (\S+)\]$/gm)) {
    expect(request.calls.find((call) => call.id === id)?.result, 'the source of a fold').toContain('export function')
  }
}

const withArgument = (inside, value) => `(ctx, agent) => (${inside})(ctx, agent, ${JSON.stringify(value)})`

// The functions below run inside DSH.

function dieAt(ctx, { session }, { event, nth, written, delayMs }) {
  const die = () => process.kill(process.pid, 'SIGKILL')
  const append = session.append.bind(session)
  let seen = 0
  session.append = (type, data, ...rest) => {
    if (written && seen === nth) throw new Error('the log has ended')
    const appended = append(type, data, ...rest)
    const marks = { placeholder: '"[tool context offloaded', fold: '"[folded', 'reply notice': 'loop-reply-guard' }
    const isDue = event in marks ? rest.length > 0 && JSON.stringify(data).includes(marks[event]) : type === event
    if (!isDue || ++seen !== nth) return appended
    if (written) ctx.get('sessions').flush(session).then(die)
    else if (delayMs) setTimeout(die, delayMs)
    else die()
    return appended
  }
}

function inspect(ctx, { session }) {
  const events = session.snapshotEvents?.() ?? session.events
  const messages = session.deriveMessages().filter(({ role }) => role !== 'system')
  const tokens = messages.reduce((sum, message) => sum + ctx.get('tokenMeter').estimateMessage(message), 0)
  const prune = events.findLast(({ type }) => type === 'compaction/prune')
  return {
    lastFlushIsTorn: prune && !events[prune.seq + 1].surfaceOp,
    meterError: ctx.get('sessionProjections').snapshot(session).values.contextBreakdown.messageTokens - tokens,
  }
}

async function recall(ctx, agent, id) {
  const call = { callId: 'check', name: 'recall_context', arguments: { call_id: id } }
  const tools = ctx.get('tools')
  // On the simulated host `execute` takes only batches.
  const { content } = await tools[tools.executeOne ? 'executeOne' : 'execute']({
    ...call,
    agent,
    signal: new AbortController().signal,
  })
  return content[0].text
}
