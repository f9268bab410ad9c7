import { definePlugin, section } from '@dsh-lean-loop/core'
import { read, sourceFile, use, userMessage, write } from '@dsh-lean-loop/testkit'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { eventAt } from '../packages/core/src/host/session.ts'
import { isPlaceholder } from './log.ts'
import { captureStderr, EAGER, eventsOf, mountPlugins } from './support.ts'
import { startBench, TOUR_VERDICTS, tour, verdicts } from './tour.ts'

vi.mock('../packages/core/src/host/session.ts', { spy: true })
const { eventAt: realEventAt } = await vi.importActual('../packages/core/src/host/session.ts')
afterEach(() => eventAt.mockReset())

const FAULTS = {
  throws: () => {
    throw new Error('boom')
  },
  rejects: () => Promise.reject(new Error('boom')),
}

const say = (text) => use('say', { text })

/** The messages of each request of two turns. */
async function converse(bench) {
  const chat = await bench.chat()
  await chat.play(say('one'), [say('two'), say('three')])
  await chat.play(read('missing.js'), read('absent.js'))
  expect(chat.ends).toEqual([{ kind: 'completed' }, { kind: 'completed' }])
  await chat.dispose()
  return chat.requests.map(({ messages }) => messages)
}

describe.each(['beforeCall', 'afterCall', 'beforeStep', 'betweenSteps', 'beforeTurnEnd'])('a rule in %s', (hook) => {
  const ways = hook.endsWith('Call') ? ['throws', 'rejects'] : ['throws']

  it.each(ways)('that %s is reported once, and the requests are as without it', async (how) => {
    const stderr = captureStderr()
    const bench = await startBench()
    const expected = await converse(bench)

    const rule = vi.fn(FAULTS[how])
    await bench.ctx.plugin(faulty((hooks) => hooks[hook](rule)))
    expect(await converse(bench)).toEqual(expected)
    expect(rule.mock.calls.length).toBeGreaterThan(1)
    expect(stderr).toEqual([expect.stringMatching(new RegExp(`faulty failed in ${hook}.*boom`))])
  })

  it('that throws leaves the other plugins working', async () => {
    captureStderr()
    const bench = await startBench()
    await bench.ctx.plugin(faulty((hooks) => hooks[hook](FAULTS.throws)))
    await mountPlugins(bench.ctx)
    expect(verdicts(await tour(bench, await bench.chat(), 'cart'))).toEqual(TOUR_VERDICTS)
  })
})

describe('on a host that is not as the plugins expect', () => {
  it('every rule stands down, once, if the log cannot be read', async () => {
    const stderr = captureStderr()
    const bench = await startBench()
    await mountPlugins(bench.ctx, { offload: EAGER })
    eventAt.mockReturnValue(undefined)
    const chat = await bench.chat()
    bench.put('cart.js', sourceFile('cart', 60))

    const calls = await chat.play(read('cart.js'), write('cart.js', 'short\n'), ...Array(10).fill(say('again')))
    expect(verdicts(calls)).toEqual(calls.map(() => 'ran'))
    expect(chat.ends).toEqual([{ kind: 'completed' }])
    const places = stderr.map((line) => line.split(',')[0])
    expect(places).toContain('dsh-lean-loop: context-offload failed in betweenSteps')
    expect(places).toEqual([...new Set(places)])
  })

  it('a result that cannot be read does not make its lines unseen', async () => {
    captureStderr()
    const bench = await startBench()
    await mountPlugins(bench.ctx)
    rewriteEvents((event) => (event.type === 'tool/result' ? { ...event, data: {} } : event))
    bench.put('cart.js', sourceFile('cart', 60))

    await (await bench.chat()).play(read('cart.js'), write('cart.js', 'short\n'))
    expect(bench.get('cart.js')).toBe('short\n')
  })

  it('offload writes nothing if its span holds a message of a kind that it does not know', async () => {
    captureStderr()
    const bench = await startBench()
    await mountPlugins(bench.ctx)
    const aside = userMessage('An aside.')
    rewriteEvents((event) => (event.data.id === aside.id ? { ...event, type: 'future/message' } : event))
    const chat = await bench.chat()

    await chat.turn(function* () {
      chat.agent.steer(aside)
      yield* [say('one'), say('two'), use('offload_context', { keep_last: 0 })]
    })
    expect(chat.last.text).toContain('An aside.')
    // 0.2 never again opens a log that holds a prune of the wrong span.
    expect(eventsOf(chat.agent.session).filter(({ type }) => type === 'compaction/prune')).toEqual([])
  })

  it('offload writes nothing if the meter fails, and the turn goes on', async () => {
    const stderr = captureStderr()
    const bench = await startBench()
    await mountPlugins(bench.ctx, { offload: EAGER })
    bench.ctx.tokenMeter.estimateMessage = FAULTS.throws
    const chat = await bench.chat()

    await chat.play(...['one', 'two', 'three', 'four'].map((word) => say(word.repeat(200))))
    expect(chat.ends).toEqual([{ kind: 'completed' }])
    expect(eventsOf(chat.agent.session).filter(isPlaceholder)).toEqual([])
    expect(stderr).toEqual([expect.stringContaining('context-offload failed in betweenSteps')])
  })
})

const faulty = (setup) => definePlugin({ name: 'faulty', inject: ['tools'], Config: section({}), setup })

/** Changes each event as the plugins read it. The host's own log stays as it is. */
const rewriteEvents = (change) => eventAt.mockImplementation((session, seq) => change(realEventAt(session, seq)))
