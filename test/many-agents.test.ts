import { sourceFile } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import { registrations, survivors, weaklyHold } from './remains.ts'
import { captureStderr, mountPlugins } from './support.ts'
import { startBench, TOUR_VERDICTS, tour, verdicts } from './tour.ts'

const NAMES = Array.from({ length: 100 }, (_, n) => `agent${n}`)
const turnsRefusalsOff = (name) => name.endsWith('7')

describe.each([
  { mounted: 'once for all', shared: true },
  { mounted: 'in the scope of each', shared: false },
])('with the plugins mounted $mounted', ({ shared }) => {
  it('100 agents at once share no state, and leave nothing behind', async () => {
    const stderr = captureStderr()
    const bench = await startBench()
    if (shared) await mountPlugins(bench.ctx)
    const before = await registrations(bench.ctx)

    const refs = await runAll(bench, shared ? undefined : mountPlugins)

    expect(stderr).toEqual([])
    expect(await registrations(bench.ctx)).toEqual(before)
    expect(await survivors(refs)).toBe(0)
  })
})

/** A function of its own, so that no chat is left on the test's stack. */
async function runAll(bench, setup) {
  const chats = await Promise.all(NAMES.map(() => bench.chat({ setup })))
  await Promise.all(chats.map((chat, n) => expectOwnTour(bench, chat, NAMES[n])))
  const refs = chats.flatMap(weaklyHold)
  await Promise.all(chats.map((chat) => chat.dispose()))
  return refs
}

async function expectOwnTour(bench, chat, name) {
  if (turnsRefusalsOff(name)) await chat.command('/lean off')
  const calls = await tour(bench, chat, name)

  expect(verdicts(calls)).toEqual(turnsRefusalsOff(name) ? calls.map(() => 'ran') : TOUR_VERDICTS)
  expect(bench.get(`${name}.js`)).toBe(sourceFile(`new_${name}_`, 150))
  expect(calls.at(-1).result).toContain(`said by ${name}`)
  expect(new Set(chat.requests.flatMap(({ text }) => text.match(/agent\d+/g) ?? []))).toEqual(new Set([name]))
}
