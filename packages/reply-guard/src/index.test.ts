import { Bench, babble, bash, cutAfter, sourceFile, use, userMessage, write } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import plugin from './index.ts'

const PAGE = sourceFile('page', 200)
const RUNAWAY = { reasoning: babble(50_000), cut: true }
const THOUGHT = { reasoning: 'The file is next.' }
const LEAK = { text: '<invoke name="write">\n<parameter name="file_path">leak.txt</parameter>\n</invoke>' }
const NARRATED = { text: 'Writing it.\n- write(file_path=leak.txt) ok, id call_99' }
const CUT = { calls: [cutAfter(9000, write('page.ts', PAGE))], cut: true }
const BROKEN = { calls: [{ name: 'write', args: '{"file_path":"page.ts","content":"say "hi""}' }] }
const FAULTS = Object.entries({ RUNAWAY, THOUGHT, LEAK, NARRATED, CUT, BROKEN })
const FINISH = write('done.txt', 'done\n')

async function start(config = {}) {
  const bench = await Bench.forTest({ deltaChars: 100 })
  const fiber = await bench.ctx.plugin(plugin, config)
  return { bench, fiber, chat: await bench.chat() }
}

const endings = (chat) => chat.ends.map(({ kind }) => kind)

/** Sees the chunks that the adapter gives, underneath the guard. */
function tap(bench, see) {
  bench.ctx.on('llm/stream', async function* (_request, next) {
    for await (const chunk of next()) {
      see(chunk)
      yield chunk
    }
  })
}

describe.each(FAULTS)('after a reply that is %s', (_, fault) => {
  it('the turn goes on, with nothing run and nothing changed that was sent, and /lean tells of it', async () => {
    const { bench, chat } = await start()
    await chat.play(fault, FINISH)
    expect(endings(chat)).toEqual(['completed'])
    expect(['done.txt', 'page.ts', 'leak.txt'].map((path) => bench.get(path))).toEqual(['done\n', undefined, undefined])
    expect(chat.prefixBreaks).toBe(0)
    expect((await chat.command('/lean')).text).toContain('1 recovery')
  })

  it('the third in a row ends the turn with a reason, and the user can carry on', async () => {
    const { bench, chat } = await start()
    await chat.play(...Array(9).fill(fault))
    expect(chat.requests).toHaveLength(3)
    expect(chat.ends[0].error.message).toMatch(/^FAULTY_REPLY: .* 3 faulty replies in a row/)
    expect((await chat.command('/lean')).text).toMatch(/three replies in a row were faulty\.\nThe rules/)
    await chat.play(fault, fault, FINISH)
    expect(bench.get('done.txt')).toBe('done\n')
  })

  it("a person's message is in the very next request, even after the third", async () => {
    const { chat } = await start()
    await chat.turn(function* () {
      yield fault
      yield fault
      chat.agent.steer(userMessage('Try the other file.'))
      yield fault
      expect(chat.last.text).toContain('Try the other file.')
      yield fault
      yield FINISH
    })
    expect(endings(chat)).toEqual(['completed'])
    expect(JSON.stringify(chat.agent.session.deriveMessages())).not.toContain('Writing now.')
  })

  it.each(['/lean off', 'enabled: false', 'disposal'])('all is as on stock DSH with %s', async (how) => {
    const stock = await (await Bench.forTest()).chat()
    const { chat, fiber } = await start({ enabled: how !== 'enabled: false' })
    if (how === '/lean off') await chat.command(how)
    if (how === 'disposal') await fiber.dispose()
    for (const each of [stock, chat]) await each.play(fault, 'Done.')
    const said = ({ last }) => last.messages.filter(({ role }) => role === 'assistant' || role === 'tool')
    expect([chat.ends, chat.requests.length, said(chat)]).toEqual([stock.ends, stock.requests.length, said(stock)])
  })
})

describe('a runaway', () => {
  it.each(['reasoning', 'text'])('in %s is read no further, and is never sent back', async (part) => {
    const { bench, chat } = await start()
    let chars = 0
    tap(bench, ({ text = '' }) => (chars += text.length))
    await chat.play({ [part]: babble(300_000), calls: [FINISH] })
    expect(chars).toBeLessThan(4000)
    expect(bench.get('done.txt')).toBeUndefined()
    expect(chat.last.messages.filter(({ role }) => role === 'assistant')).toEqual([])
    expect(chat.notices.at(-1)).toContain('kept repeating itself')
  })

  it('of one call, up to the output limit, runs none of them', async () => {
    const { bench, chat } = await start()
    await chat.play({ calls: Array(50).fill(bash('echo x >> log')), cut: true })
    expect([bench.get('log'), endings(chat)]).toEqual([undefined, ['completed']])
  })

  it('is not a write whose content repeats', async () => {
    const { bench, chat } = await start()
    await chat.play(write('same.txt', babble(50_000)))
    expect(bench.get('same.txt')).toBe(babble(50_000))
  })
})

describe('at the output limit', () => {
  it('the whole calls run, the cut one says how much fitted, and parts of that size get through', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      const [, cut] = yield { ...CUT, calls: [FINISH, ...CUT.calls] }
      expect(cut.result).toMatch(/output limit.* 9,000 of them in this call.*Write in parts/)
      const size = Number(/under ([\d,]+) characters/.exec(cut.result)[1].replace(',', ''))
      expect(size).toBeLessThan(9000)
      const parts = PAGE.match(new RegExp(`.{1,${size}}`, 'gs'))
      for (const [n, part] of parts.entries()) yield write(`part${n}`, part)
      yield bash('cat part* > page.ts')
    })
    expect([bench.get('done.txt'), bench.get('page.ts'), endings(chat)]).toEqual(['done\n', PAGE, ['completed']])
  })

  it.each(['', '{"name":"a'])('a call cut to %j does not reach a tool that takes any arguments', async (args) => {
    const { bench, chat } = await start()
    let runs = 0
    bench.tool('wipe', () => String(++runs))
    await chat.play({ calls: [{ name: 'wipe', args }], cut: true }, { ...use('wipe'), id: 'call_1' })
    expect(chat.calls.map(({ result }) => result)).toEqual([expect.stringContaining('output limit'), '1'])
  })

  it('calls that are all whole run', async () => {
    const { bench, chat } = await start()
    await chat.play({ calls: [FINISH], cut: true })
    expect([bench.get('done.txt'), endings(chat)]).toEqual(['done\n', ['completed']])
  })

  it.each([{ text: 'The report begins' }, THOUGHT])('%j ends the turn, as in the official loop', async (reply) => {
    const { chat } = await start()
    await chat.play({ ...reply, cut: true })
    expect([endings(chat), chat.requests.length]).toEqual([['max-tokens'], 1])
  })
})

it.each([CUT, BROKEN])(
  'arguments that are not JSON are never sent back, and /lean names the call: %#',
  async (fault) => {
    const { chat } = await start()
    await chat.play(fault)
    const blocks = chat.agent.session.deriveMessages().flatMap(({ content }) => content)
    const logged = blocks.find(({ type }) => type === 'tool-call').arguments
    expect(Object.values(JSON.parse(logged))).toEqual(['page.ts'])
    expect((await chat.command('/lean')).text).toContain('write: page.ts')
  },
)

it('a broken call is told where its mistake is, and its neighbours run', async () => {
  const { bench, chat } = await start()
  const [broken] = await chat.play({ calls: [...BROKEN.calls, FINISH] }, write('page.ts', 'say "hi"'))
  expect(broken.result).toMatch(/^Error: INVALID_JSON: .*near: .*say "hi"/)
  expect([bench.get('done.txt'), bench.get('page.ts')]).toEqual(['done\n', 'say "hi"'])
})

it.each([LEAK, NARRATED])(
  'text that was meant as a quotation passes in a code block, as advised: %#',
  async (fault) => {
    const { chat } = await start()
    await chat.play(fault, `\`\`\`\n${fault.text}\n\`\`\``)
    expect(chat.notices.at(-1)).toContain('code block')
    expect([endings(chat), chat.requests.length]).toEqual([['completed'], 2])
  },
)

describe('the row of faults', () => {
  it('is ended by a good reply', async () => {
    const { chat } = await start()
    await chat.play(THOUGHT, CUT, FINISH, LEAK, BROKEN, 'Done.')
    expect([endings(chat), chat.requests.length]).toEqual([['completed'], 6])
  })

  it('is neither ended nor lengthened by a failed request, and a policy of retrying everything does not undo the stop', async () => {
    const bench = await Bench.forTest()
    bench.ctx.on('agent/request-error', async () => ({ kind: 'retry' }))
    await bench.ctx.plugin(plugin)
    const chat = await bench.chat()
    const FAILED = { finish: { kind: 'error', failure: { code: 'SERVER', message: 'Busy.' } } }
    await chat.play(THOUGHT, FAILED, FAILED, THOUGHT, FAILED, THOUGHT, FINISH)
    expect([endings(chat), chat.requests.length]).toEqual([['error'], 6])
  })

  it('leaves no queued message asleep when it ends the turn', async () => {
    const { chat } = await start()
    await chat.turn(function* () {
      chat.agent.followup(userMessage('Then say hello.'))
      for (let i = 0; i < 3; i++) yield THOUGHT
    })
    await expect.poll(() => endings(chat)).toEqual(['error', 'completed'])
    expect(chat.last.text).toContain('Then say hello.')
  })
})

it.each(['reasoning-delta', 'finish'])('a cancellation at a %s ends the turn, with no retry', async (type) => {
  const { bench, chat } = await start()
  tap(bench, (chunk) => chunk.type === type && chat.agent.cancel({ kind: 'user' }))
  await chat.play(THOUGHT, FINISH)
  expect([endings(chat), chat.requests.length]).toEqual([['aborted'], 1])
})

it('each piece reaches the loop before the next is drawn', async () => {
  const { bench, chat } = await start()
  const [drawn, passed] = [[], []]
  tap(bench, (chunk) => drawn.push({ chunk, passedBefore: passed.length }))
  const outermost = async function* (_request, next) {
    for await (const chunk of next()) yield passed.push(chunk) && chunk
  }
  bench.ctx.on('llm/stream', outermost, { prepend: true })
  await chat.play({ reasoning: PAGE, text: PAGE, calls: [write('page.ts', PAGE)] })
  expect(drawn).toEqual(passed.map((chunk, passedBefore) => ({ chunk, passedBefore })))
})

describe('mounted', () => {
  it("in one agent's scope, it leaves the others alone", async () => {
    const bench = await Bench.forTest()
    const [guarded, other] = [await bench.chat({ setup: (scope) => scope.plugin(plugin) }), await bench.chat()]
    for (const chat of [guarded, other]) await chat.play(THOUGHT, CUT)
    expect([guarded.requests.length, other.requests.length]).toEqual([3, 1])
  })

  it('twice, it acts once', async () => {
    const { bench } = await start()
    const chat = await bench.chat({ setup: (scope) => scope.plugin(plugin) })
    await chat.play(THOUGHT, THOUGHT, 'Done.')
    expect(endings(chat)).toEqual(['completed'])
    expect(chat.last.text.match(/only reasoning/g)).toHaveLength(2)
  })
})
