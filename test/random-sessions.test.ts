// SESSIONS sets the number of sessions, and SEED picks other ones. With QUICK=1 a failing session is not shrunk.
import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import * as checks from './random-sessions/checks.ts'
import { situationsIn } from './random-sessions/coverage.ts'
import { mountCompaction, startHost } from './random-sessions/host.ts'
import { BOUND_MODEL, plans } from './random-sessions/plans.ts'
import { Player } from './random-sessions/player.ts'
import { captureStderr, eventsOf, mountPlugins } from './support.ts'

const SESSIONS = Number(process.env.SESSIONS ?? 40)
const SEED = Number(process.env.SEED ?? 1)

it(`keeps ${SESSIONS} random sessions whole, and each reopens without the plugins`, { timeout: 0 }, async () => {
  const stderr = captureStderr()
  const totals = {}
  const property = fc.asyncProperty(plans, async (plan) => {
    const situations = await runAndCheck(plan)
    expect(stderr.splice(0)).toEqual([])
    for (const [name, count] of Object.entries(situations)) totals[name] = (totals[name] ?? 0) + count
  })
  await fc.assert(property, { numRuns: SESSIONS, seed: SEED, endOnFailure: Boolean(process.env.QUICK) })

  if (process.env.SESSIONS) console.table(totals)
  expect(
    Object.keys(totals).filter((name) => totals[name] === 0),
    'situations that never came up',
  ).toEqual([])
})

async function runAndCheck(plan) {
  using logs = mkdtempDisposableSync(join(tmpdir(), 'lean-logs-'))
  await using cleanup = new AsyncDisposableStack()
  const start = async (window) => cleanup.adopt(await startHost(logs.path, window), (bench) => bench.dispose())

  const first = await start(plan.contextWindow)
  const { chat, chats } = await play(first, plan)
  const { session } = chat.agent
  await first.ctx.sessions.flush(session)
  await first.ctx.fiber.dispose()
  await reopen(await start(), session)
  return situationsIn(eventsOf(session), chats)
}

async function play(bench, plan) {
  const player = new Player(bench, plan)
  if (plan.compaction === 'mounted first') await mountCompaction(bench)
  await mountPlugins(bench.ctx, { offload: plan.offload, policy: { softStepBudget: 3 } })
  if (plan.compaction === 'mounted last') await mountCompaction(bench)
  const requests = recordRequests(bench.ctx)

  await player.open()
  for (const turn of plan.turns) {
    await player.playTurn(turn)
    checks.expectDelivered(player.chat.agent, player.sent)
    checks.expectNoStrayError(player.chat)
    checks.expectTrueMeter(bench.ctx, player.chat.agent.session)
  }
  const events = eventsOf(player.chat.agent.session)
  checks.expectOnlyUnprotectedUnitsOffloaded(events)
  checks.expectStablePrefix(requests, events, plan.model !== BOUND_MODEL)
  checks.expectTrueFolds(requests, events)
  if (!plan.turns.some(({ before }) => before === '/lean off')) checks.expectNoRunawaySent(requests)
  return player
}

/** Opens the log in a host that has never seen the plugins, goes on, and only then mounts them. */
async function reopen(bench, written) {
  const chat = await bench.chat({ id: written.id, resume: true })
  expect(chat.agent.session.deriveMessages()).toEqual(written.deriveMessages())
  await chat.play('Still here.')
  expect(chat.ends.at(-1)).toEqual({ kind: 'completed' })
  checks.expectTrueMeter(bench.ctx, chat.agent.session)

  await mountPlugins(bench.ctx)
  await checks.expectExactRecall(bench.ctx, chat.agent)
}

function recordRequests(ctx) {
  const requests = []
  ctx.on('llm/stream', ({ purpose, sessionId, system, tools, messages }, next) => {
    const head = JSON.stringify([tools, system, messages.filter(({ role }) => role === 'system')])
    if (!purpose) requests.push({ seq: ctx.sessions.get(sessionId).seq, head, messages: [...messages] })
    return next()
  })
  return requests
}
