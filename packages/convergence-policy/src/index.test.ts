import { reportOn } from '@dsh-lean-loop/core'
import { Bench, read, refusalOf, use, userMessage } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import plugin from './index.ts'
import { GUIDANCE } from './messages.ts'

async function start(config = {}, options = {}) {
  const bench = await Bench.forTest(options)
  let lookups = 0
  bench.tool('lookup', () => `answer number ${++lookups} of the lookup tool`)
  const fiber = await bench.ctx.plugin(plugin, config)
  return { bench, fiber, chat: await bench.chat() }
}

const lookups = (count) => Array.from({ length: count }, (_, n) => use('lookup', { n }))
const remindersIn = (request) => request.text.split('Checkpoint after').length - 1
const codes = (calls) => calls.map((call) => refusalOf(call)?.code)

describe('guidance', () => {
  it('is in the system prompt from the first request, and nothing that was sent ever changes', async () => {
    const { chat } = await start()
    await chat.play(...lookups(12))
    expect(chat.requests[0].messages[0].text).toContain(GUIDANCE)
    expect(chat.prefixBreaks).toBe(0)
  })

  it('gives way to a complete prompt, under which the rules still work', async () => {
    const { bench, chat } = await start()
    bench.ctx.systemPrompt.section({ name: 'persona', order: 0, text: 'Be brief.', complete: true })
    const calls = await chat.play(read('nowhere.txt'), read('nowhere.txt'), read('nowhere.txt'))
    expect(chat.last.messages[0].text).toBe('Be brief.')
    expect(codes(calls)).toEqual([undefined, undefined, 'NO_PROGRESS'])
  })
})

describe('the step reminder', () => {
  it('ends the first request after the budget, once in each turn', async () => {
    const { chat } = await start({ softStepBudget: 3 })
    await chat.play(...lookups(5))
    await chat.play(...lookups(3))
    expect(chat.requests.map(remindersIn)).toEqual([0, 0, 0, 1, 1, 1, 1, 1, 1, 2])
    expect(chat.requests[3].messages.at(-1).text).toContain('No step limit applies')
  })

  it('costs no request when the turn ends on the budget', async () => {
    const { chat } = await start({ softStepBudget: 3 })
    await chat.play(...lookups(2))
    expect(chat.requests.map(remindersIn)).toEqual([0, 0, 0])
  })

  it('does not count a retried request as a step', async () => {
    const { bench, chat } = await start({ softStepBudget: 2 })
    bench.ctx.on('agent/request-error', async () => ({ kind: 'retry' }))
    const failure = { finish: { kind: 'error', failure: { message: 'busy', code: 'SERVER' } } }
    await chat.play(failure, failure, use('lookup'), failure, use('lookup'), failure)
    expect(chat.requests.map(remindersIn)).toEqual([0, 0, 0, 0, 0, 1, 1])
  })

  it('leaves max-tokens and a concluded turn as the official loop has them', async () => {
    const { bench, chat } = await start({ softStepBudget: 1 })
    bench.tool('finish', (_args, exec) => exec.concludeTurn() ?? 'finished')
    await chat.play({ text: 'Cut sh', finish: { kind: 'max-tokens' } })
    await chat.play(use('finish'))
    expect(chat.ends.map(({ kind }) => kind)).toEqual(['max-tokens', 'completed'])
    expect(chat.requests).toHaveLength(2)
  })
})

describe('modes', () => {
  const thrice = [read('nowhere.txt'), read('nowhere.txt'), read('nowhere.txt')]

  it('observe runs the call and advises', async () => {
    const { chat } = await start({ runtimePolicy: { mode: 'observe' } })
    expect(codes(await chat.play(...thrice))).toEqual([undefined, undefined, undefined])
    expect(chat.notices).toEqual([expect.stringMatching(/^NO_PROGRESS: This call ran/)])
  })

  it('off neither refuses nor advises', async () => {
    const { chat } = await start({ runtimePolicy: { mode: 'off' } })
    expect(codes(await chat.play(...thrice))).toEqual([undefined, undefined, undefined])
    expect(chat.notices).toEqual([])
  })

  it('disposal takes away the guidance, the rules and the command', async () => {
    const { chat, fiber } = await start({ softStepBudget: 1 })
    await fiber.dispose()
    expect(codes(await chat.play(...thrice))).toEqual([undefined, undefined, undefined])
    expect(chat.last.text).not.toMatch(/Working efficiently|Checkpoint/)
    expect(await chat.command('/lean')).toBeUndefined()
  })
})

describe('the stop', () => {
  const stuck = (during = () => {}) =>
    function* () {
      for (let step = 1; step <= 30; step++) {
        during(step)
        yield read('nowhere.txt')
      }
    }
  const jobNotice = () => userMessage('Job bash-1 has finished.', { kind: 'plugin', plugin: 'tool-jobs' })
  const goalRound = () => userMessage('Go on with the goal.', { kind: 'goal' })
  const stopped = { kind: 'error', error: { message: expect.stringMatching(/^NO_PROGRESS/) } }

  it('comes after one last request, and the user can carry on', async () => {
    const { chat } = await start()
    await chat.turn(stuck())
    expect(chat.requests).toHaveLength(6)
    expect(chat.notices).toEqual([expect.stringContaining('Tell the user now what blocks you')])
    expect(codes(await chat.play(read('nowhere.txt')))).toEqual([undefined])
    expect(chat.ends).toMatchObject([stopped, { kind: 'completed' }])
  })

  it('lets a model that explains itself end the turn normally', async () => {
    const { chat } = await start()
    await chat.play(...Array(5).fill(read('nowhere.txt')), 'The file is missing.')
    expect(chat.ends).toEqual([{ kind: 'completed' }])
  })

  it('counts the refusals of one step once', async () => {
    const { chat } = await start()
    await chat.play(read('nowhere.txt'), read('nowhere.txt'), Array(6).fill(read('nowhere.txt')), use('lookup'))
    expect(chat.ends).toEqual([{ kind: 'completed' }])
    expect(chat.last.text).not.toContain('what blocks you, what you tried')
  })

  it('never comes at 0, in observe mode or after /lean off', async () => {
    const never = await start({ runtimePolicy: { maxIgnoredRefusals: 0 } })
    const observing = await start({ runtimePolicy: { mode: 'observe' } })
    const off = await start()
    await off.chat.command('/lean off')
    for (const { chat } of [never, observing, off]) {
      await chat.turn(stuck())
      expect(chat.ends).toEqual([{ kind: 'completed' }])
    }
    expect(off.chat.last.text).not.toMatch(/NO_PROGRESS|Checkpoint/)
  })

  it('is not undone by a goal round', async () => {
    const { chat } = await start()
    await chat.turn(stuck())
    await chat.turn(stuck(), goalRound())
    expect(chat.ends).toMatchObject([stopped, stopped])
    expect(chat.requests).toHaveLength(7)
  })

  it('ends goal rounds that only say the same words', async () => {
    const { chat } = await start()
    for (let round = 0; round < 7; round++) {
      await chat.turn(function* () {
        yield 'Still waiting.'
      }, goalRound())
    }
    expect(chat.requests[3].messages.at(-1).text).toMatch(/^NO_PROGRESS: Your last replies/)
    expect(chat.requests).toHaveLength(6)
    expect(chat.ends.at(-1)).toMatchObject(stopped)
  })

  it("does not come for the same answer to another plugin's messages", async () => {
    const { chat } = await start()
    for (let n = 0; n < 8; n++)
      await chat.turn(function* () {}, userMessage(`Event ${n}`, { kind: 'plugin', plugin: 'feed' }))
    expect(chat.requests).toHaveLength(8)
    expect(chat.last.text).not.toContain('NO_PROGRESS')
  })

  it('is in the report, with the refusals', async () => {
    const { bench, chat } = await start()
    await chat.turn(stuck())
    const { interventions } = reportOn(bench.ctx, chat.agent.session)
    expect(interventions.map(({ kind }) => kind)).toEqual(['refused', 'refused', 'refused', 'refused', 'stopped'])
    for (const { what } of interventions)
      expect(what).toEqual({ en: expect.stringMatching(/\.$/), zh: expect.stringMatching(/。$/) })
  })

  it('keeps a notice that arrived in its last step for the next turn', async () => {
    const { chat } = await start()
    await chat.turn(stuck((step) => step === 6 && chat.agent.inject(jobNotice())))
    await chat.play('I see.')
    expect(chat.ends).toMatchObject([stopped, { kind: 'completed' }])
    expect(chat.last.text).toContain('Job bash-1 has finished.')
  })

  it.each(['steer', 'followup'])('never drops a message that the user sent with %s', async (how) => {
    const { chat } = await start()
    await chat.turn(function* () {
      for (let step = 1; step < 6; step++) yield read('nowhere.txt')
      chat.agent[how](userMessage('Look in docs/ instead.'))
      yield read('nowhere.txt')
    })
    await expect.poll(() => chat.ends.at(-1)).toEqual({ kind: 'completed' })
    expect(chat.last.text).toContain('Look in docs/ instead.')
  })
})
