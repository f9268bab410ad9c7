import { Bench, bash, edit, read, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import plugin from '../index.ts'

const FILE = sourceFile('app', 200)
const MIDDLE = 'app100('
const LOG = Array.from({ length: 900 }, (_, i) => `step ${i} processed\n`).join('')
const PAUSE = use('pause')

async function start(config = {}, options = {}) {
  const bench = await Bench.forTest(options)
  bench.put('app.js', FILE)
  bench.tool('pause', () => 'Nothing new.')
  bench.tool('mcp__ci__build', () => LOG)
  await bench.ctx.plugin(plugin, config)
  return { bench, chat: await bench.chat() }
}

const isFolded = ({ result }) => result.startsWith('[folded')
const shownNow = (chat, { id }) => chat.last.messages.find(({ callId }) => callId === id)?.text
const offload = ({ id }) => use('offload_context', { call_ids: [id] })
const readTwice = [read('app.js'), PAUSE, read('app.js')]

/** Every line that a marker stands for is in the call that it names, in the same request. */
function expectNoOrphans(chat) {
  for (const { messages, text } of chat.requests) {
    const shown = new Map(messages.map(({ callId, text }) => [callId, text]))
    for (const [, verb, id] of text.matchAll(/^\[folded .*(shown by|written in) .*, id (\S+)\]$/gm)) {
      expect(shown.get(id), id).toBeDefined()
      if (verb === 'shown by') expect(shown.get(id)).not.toMatch(/middle pruned|^\[tool context offloaded/)
    }
  }
}

describe('a new result', () => {
  it('is folded before it is sent, and the host counts it at its new size', async () => {
    const { bench, chat } = await start()
    const calls = await chat.play(read('app.js'), edit('app.js', MIDDLE, 'renamed('), read('app.js'), bash('seq 5000'))
    expect(calls.map(isFolded)).toEqual([false, false, true, true])
    expect(calls[2].result).toMatch(/^\[folded lines 1-99: .*\n100: .*renamed\(.*\n\[folded lines 101-200: /m)
    expect(chat.prefixBreaks).toBe(0)
    const { session } = chat.agent
    const { contextBreakdown: ring } = (await bench.ctx.sessionProjections.snapshot(session)).values
    const tokens = ring.messageTokens + (session.header.version >= 3 ? ring.systemTokens : 0)
    expect(tokens).toBe(bench.ctx.tokenMeter.measure(session).surfaceTokens)
  })

  it('can point at another result of the same reply', async () => {
    const { chat } = await start()
    expect((await chat.play([read('app.js'), bash('cat app.js')])).map(isFolded)).toEqual([false, true])
  })

  it('does not point at a write that failed', async () => {
    const { chat } = await start()
    const [refused, , other] = await chat.play(write('app.js', FILE), bash('cp app.js copy.js'), read('copy.js'))
    expect([refused.result.startsWith('Error'), isFolded(other)]).toEqual([true, false])
  })

  it('is folded on a model that binds its reasoning to the history', async () => {
    const { bench } = await start()
    const chat = await bench.chat({ model: 'claude-opus-5-5' })
    expect([(await chat.play(...readTwice)).map(isFolded), chat.prefixBreaks]).toEqual([[false, false, true], 0])
  })

  it.each([{ fold: false }, { enabled: false }, { protectTools: ['mcp__ci__*'] }])(
    'is whole with %j',
    async (config) => {
      const { chat } = await start(config)
      expect((await chat.play(use('mcp__ci__build')))[0].result).toBe(LOG)
    },
  )

  it('is whole for an agent that could not recall it', async () => {
    const { bench } = await start()
    const chat = await bench.chat({ setup: (scope) => scope.tools.restrict({ allow: ['mcp__ci__build'] }) })
    expect((await chat.play(use('mcp__ci__build')))[0].result).toBe(LOG)
  })

  it('is whole when it holds an image', async () => {
    const { bench, chat } = await start()
    const attachment = { attachmentId: 'a', mediaType: 'image/png', bytes: 1, width: 1, height: 1 }
    bench.tool('mcp__ci__screen', () => [
      { type: 'text', text: LOG },
      { type: 'image', attachment },
    ])
    expect((await chat.play(use('mcp__ci__screen')))[0].result).toContain(LOG)
  })

  it('is whole in a step that changes the prompt, which a replacement would move to the head', async () => {
    const { bench, chat } = await start()
    bench.tool('switch', () => bench.ctx.systemPrompt.section({ name: 'mode', order: 9, text: 'Plan.' }) && 'On.')
    const [build] = await chat.play([use('mcp__ci__build'), use('switch')])
    expect(isFolded(build)).toBe(chat.agent.session.header.version < 3)
  })
})

describe('a model that wants the content gets it', () => {
  it.each([
    ['by the same call at once', [read('app.js')]],
    ['by the same look a little later', [PAUSE, read('app.js')]],
    ['by another range', [read('app.js', { offset: 90, limit: 30 })]],
    ['through the shell', [bash('cat app.js')]],
    ['after a failed edit', [edit('app.js', 'no such text', ''), PAUSE, read('app.js', { offset: 2 })]],
    ['by recall, which is not folded again', [use('recall_context', { call_id: 'call_3' })]],
  ])('%s', async (_, moves) => {
    const { chat } = await start()
    const calls = await chat.play(...readTwice, ...moves)
    expect(isFolded(calls[2])).toBe(true)
    expect(calls.at(-1).result).toContain(MIDDLE)
    expect(calls.at(-1).result).not.toMatch(/^\[folded/m)
  })

  it('by running a command again at once, but each poll of a job is new output', async () => {
    const { bench, chat } = await start()
    bench.tool('job_output', () => LOG)
    const poll = use('job_output', { job_id: 'bash-1' })
    const calls = await chat.play(bash('seq 5000'), bash('seq 5000'), poll, poll)
    expect(calls.map(isFolded)).toEqual([true, false, true, true])
  })
})

describe('a fold whose source goes', () => {
  it('is opened, and the later folds then point at it', async () => {
    const { chat } = await start()
    const [first, , second, , third] = await chat.play(...readTwice, write('other.js', ''), read('app.js'))
    await chat.play(offload(first))
    expect(shownNow(chat, second)).toBe(first.result)
    expect(shownNow(chat, third)).toContain(`above, id ${second.id}]`)
  })

  it('is opened when two long ids end alike', async () => {
    const { chat } = await start()
    const [source, twin] = ['call_00_first_abcdef', 'call_00_other_abcdef']
    const [, , folded] = await chat.play({ ...read('app.js'), id: source }, { ...PAUSE, id: twin }, read('app.js'))
    expect(folded.result).toContain('above, id …abcdef]')
    await chat.play(offload({ id: source }))
    expect(shownNow(chat, folded)).toContain(MIDDLE)
  })

  it('is opened in a later session, even with folding switched off', async () => {
    const { chat } = await start()
    const [written, folded] = await chat.play(write('new.js', FILE), read('new.js'))
    const { session } = chat.agent
    const { bench } = await start({ fold: false })
    const later = await bench.chat({ seed: session.snapshotEvents?.() ?? session.events })
    await later.play({ calls: [{ ...offload(written), id: 'later' }] })
    expect([isFolded(folded), shownNow(later, folded).includes(MIDDLE)]).toEqual([true, true])
  })

  it.each([[[]], [['compaction-tool-result-pruner']]])(
    "is opened after the host's compaction, with %j",
    async (more) => {
      const { bench, chat } = await start({ flushChars: 1e9 }, { contextWindow: 100_000 })
      for (const name of more) await bench.use(name)
      await bench.use('compaction-basic', { thresholdRatio: 0.12, retainRatio: 0.04, maxTokens: 500 })
      const moves = Array.from({ length: 10 }, (_, i) => [write(`${i}.js`, sourceFile(`m${i}_`, 70)), read('app.js')])
      const calls = await chat.play(...moves.flat())
      const removed = more.length > 0 ? 'middle pruned' : 'A summary.'
      expect([calls.some(isFolded), chat.requests.some(({ text }) => text.includes(removed))]).toEqual([true, true])
      expectNoOrphans(chat)
    },
  )

  it('is opened before the request that follows an overflow', async () => {
    const { bench, chat } = await start()
    await bench.use('compaction-basic', { maxTokens: 500 })
    const overflow = { finish: { kind: 'error', failure: { code: 'CONTEXT_WINDOW_EXCEEDED', message: 'too long' } } }
    const [, , folded] = await chat.play(...readTwice, overflow)
    expect([isFolded(folded), chat.last.text.includes('A summary.')]).toEqual([true, true])
    expect(shownNow(chat, folded)).toContain(MIDDLE)
  })

  it('is not imagined from a marker that a tool printed', async () => {
    const { bench, chat } = await start()
    bench.tool('mcp__ci__log', () => `[folded 9 lines: as shown by read(app.js) above, id call_2]\n${LOG}`)
    const [, source] = await chat.play(PAUSE, read('app.js'), use('mcp__ci__log'))
    const { seq } = chat.agent.session
    await chat.play(offload(source))
    const events = Array.from({ length: chat.agent.session.seq - seq }, (_, i) => seq + i).map(
      (at) => chat.agent.session.eventAt?.(at) ?? chat.agent.session.events[at],
    )
    expect(events.filter(({ type }) => type === 'compaction/prune')).toHaveLength(1)
  })

  it('never leaves a line of a read out of view, whatever is edited and released', async () => {
    const { bench } = await start({ missPriceRatio: 1, retainUnits: 3, flushChars: 0, flushEverySteps: 4 })
    const move = fc.tuple(fc.constantFrom('read', 'read', 'read', 'edit', 'write', 'offload'), fc.nat(59))
    let [runs, folds] = [0, 0]
    const property = fc.asyncProperty(fc.array(move, { minLength: 8, maxLength: 16 }), async (moves) => {
      const [path, chat] = [`${runs++}.js`, await bench.chat()]
      const originals = new Map()
      await chat.turn(function* () {
        yield write(path, sourceFile('f', 60))
        for (const [step, [kind, n]] of moves.entries()) {
          if (kind === 'edit') yield edit(path, `f${n}(`, `f${n}(added${step}, `)
          if (kind === 'write') yield write(path, sourceFile('f', 60))
          if (kind === 'offload') yield offload(chat.calls[n % chat.calls.length])
          if (kind !== 'read') continue
          const call = yield read(path, { offset: (n >> 1) + 1 })
          if (isFolded(call))
            originals.set(
              call.id,
              bench
                .get(path)
                .trimEnd()
                .split('\n')
                .slice(n >> 1),
            )
        }
      })
      folds += originals.size
      expectNoOrphans(chat)
      for (const { messages, text } of chat.requests) {
        const written = chat.calls.filter(({ id }) => messages.some(({ callId }) => callId === id))
        const inView = text + written.map(({ args }) => args.content).join('\n')
        for (const { callId, text: shown } of messages.filter(({ callId }) => originals.has(callId)))
          if (shown.startsWith('[folded'))
            expect(originals.get(callId).filter((line) => !inView.includes(line))).toEqual([])
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 12 })
    expect(folds).toBeGreaterThan(12)
  }, 60_000)
})
