// STEPS sets the length of the long session.
import { use } from '@dsh-lean-loop/testkit'
import { expect, it } from 'vitest'
import { isPlaceholder } from './log.ts'
import { registrations, survivors, weaklyHold } from './remains.ts'
import { captureStderr, EAGER, eventsOf, mountPlugins } from './support.ts'
import { startBench, TOUR_VERDICTS, tour, verdicts } from './tour.ts'

const STEPS = Number(process.env.STEPS ?? 500)
const RELOADS = 100

it(`leaves nothing behind after ${RELOADS} reloads under a live agent, and then works as at first`, async () => {
  const stderr = captureStderr()
  const bench = await startBench()
  const chat = await bench.chat()
  const bare = await registrations(bench.ctx)

  const refs = []
  for (let n = 0; n < RELOADS; n++) refs.push(await useAndRemove(bench, chat, n))
  expect(await registrations(bench.ctx)).toEqual(bare)
  expect(await survivors(refs.flat())).toBe(0)

  await mountPlugins(bench.ctx)
  const mounted = await registrations(bench.ctx)
  for (const kind of Object.keys(bare)) expect(mounted[kind], kind).not.toEqual(bare[kind])
  expect(verdicts(await tour(bench, chat, 'last'))).toEqual(TOUR_VERDICTS)
  expect(stderr).toEqual([])
})

it('hands everything over when a new mount comes before the old one goes', async () => {
  const bench = await startBench()
  let remove = await mountPlugins(bench.ctx)
  const { rootEffects, ...once } = await registrations(bench.ctx)

  for (let n = 0; n < RELOADS; n++) {
    const removeOld = remove
    remove = await mountPlugins(bench.ctx)
    await removeOld()
  }
  expect(await registrations(bench.ctx)).toEqual({
    ...once,
    rootEffects: expect.objectContaining({ length: rootEffects.length }),
  })
  expect(verdicts(await tour(bench, await bench.chat(), 'last'))).toEqual(TOUR_VERDICTS)
})

it(`registers nothing more in ${STEPS} steps, and lets the session go at its end`, { timeout: 0 }, async () => {
  const stderr = captureStderr()
  const bench = await startBench()
  await mountPlugins(bench.ctx, { offload: { ...EAGER, flushEverySteps: 50 } })
  const before = await registrations(bench.ctx)

  const refs = await runLongSession(bench)

  expect(stderr).toEqual([])
  expect(await registrations(bench.ctx)).toEqual(before)
  expect(await survivors(refs)).toBe(0)
})

/** Returns weak references to what one mount made. */
async function useAndRemove(bench, chat, n) {
  const remove = await mountPlugins(bench.ctx)
  await chat.command('/require say')
  await chat.play(use('say', { text: `reload ${n}` }))
  const tools = ['recall_context', 'retry_failed_write'].map((name) => bench.ctx.tools.get(name))
  await remove()
  return tools.map((tool) => new WeakRef(tool))
}

async function runLongSession(bench) {
  const chat = await bench.chat()
  const before = await registrations(bench.ctx)
  await chat.turn(function* () {
    for (let n = 0; n < STEPS; n++) {
      chat.requests.length = 0
      yield use('say', { text: `step ${n} `.repeat(50) })
    }
  })
  expect(chat.ends).toEqual([{ kind: 'completed' }])
  expect(eventsOf(chat.agent.session).filter(isPlaceholder).length).toBeGreaterThanOrEqual(STEPS / 50)
  expect(await registrations(bench.ctx)).toEqual(before)

  const refs = weaklyHold(chat)
  await chat.dispose()
  return refs
}
