import { formatRefusal } from '@dsh-lean-loop/core'
import { describe, expect, test } from 'vitest'
import { call, DEAD_END, reads, recording } from './fixtures.ts'
import { BASELINE, OURS, ROUTES } from './rules.ts'
import { Trial } from './trial.ts'

const trial = await Trial.start(ROUTES.deepseek)
const play = (...moves) => trial.run(recording(moves))
const refusedSteps = async (...moves) => (await play(...moves)).refusals.map(({ step }) => step)
const sizes = ({ readings }, rule) => readings.get(rule).map(({ chars }) => chars)
const bill = ({ readings }, rule) => readings.get(rule).reduce((sum, { cost }) => sum + cost, 0)
const from = (source) => [{ text: 'Hello.', source }]

describe('the bill', () => {
  test("until a flush, the real loop sends what the baseline does, and the plugin's tool schemas", async () => {
    const outcome = await play(
      { reasoning: 'Hm.', text: 'Looking.', calls: [...reads(2, 100), { ...DEAD_END, isError: true }] },
      { prompts: from('tool-jobs'), calls: [{ ...DEAD_END, arguments: '{broken' }] },
      { turn: 1, prompts: [...from('goal'), ...from('user')], text: 'Stopped early.' },
      { turn: 2, prompts: from('user'), calls: [call('run_code', { code: '1' }, 'one')] },
      { turn: 2, calls: [call('recall_context', { call_id: 'gone' }, 'the recorded page')] },
      { turn: 2, text: 'Done.' },
    )
    const extra = sizes(outcome, OURS).map((chars, step) => chars - sizes(outcome, BASELINE)[step])
    expect(extra).toEqual(Array(6).fill(extra[0]))
    expect(extra[0]).toBeGreaterThan(200)
  })

  test('a long session is flushed, and costs less', async () => {
    const outcome = await play(...reads(120, 8000))
    expect(outcome.readings.get(OURS).some(({ flushed }) => flushed)).toBe(true)
    expect(bill(outcome, OURS)).toBeLessThan(bill(outcome, BASELINE))
    expect(sizes(outcome, OURS)).toHaveLength(120)
  })

  test('a recorded summary shrinks the context under every rule, and is no flush', async () => {
    const moves = reads(32, 8000)
    const outcome = await play(...moves.slice(0, 31), { summary: { text: 'So far.', through: 30 }, calls: [moves[31]] })
    for (const readings of outcome.readings.values()) {
      expect(readings.at(-1)).toMatchObject({ flushed: false, chars: expect.toSatisfy((n) => n > 9000 && n < 11_000) })
    }
  })

  test("a fork pays for its own steps only, from its parent's cache", async () => {
    const parent = reads(3, 8000).map((read) => ({ calls: [read], inherited: true }))
    const outcome = await play(...parent, { text: 'Done.' })
    expect(outcome).toMatchObject({ firstStep: 4, calls: 0 })
    expect(bill(outcome, BASELINE)).toBeLessThan(51 * 9000)
  })

  test('the clock is put back', async () => {
    const before = Date.now()
    await play({ time: 1000, text: 'Done.' })
    expect(Date.now()).toBeGreaterThanOrEqual(before)
  })
})

describe('refusals', () => {
  test('a dead end is refused from its third run, with the reason, and the turn is played to its end', async () => {
    const { refusals, catches, wastedCalls } = await play(...Array(12).fill(DEAD_END))
    expect(refusals).toHaveLength(10)
    expect(refusals[0]).toMatchObject({ step: 3, code: 'NO_PROGRESS', reason: expect.stringMatching(/same result/) })
    expect(wastedCalls).toBe(10)
    expect(catches.at(-1)).toEqual({ rule: OURS, refused: 10, wasted: 10, informative: 0 })
  })

  test.each([
    ['a person', { prompts: from('user') }, []],
    ['the end of a job', { prompts: from('tool-jobs') }, []],
    ['a change of mode', { switches: [{ type: 'sandbox/mode', data: {} }] }, []],
    ["a plugin's notice", { prompts: from('time-context') }, [3]],
    ['a goal round', { prompts: from('goal'), turn: 1 }, [3]],
  ])('the policy knows %s for what it is', async (_name, arrival, refused) => {
    expect(await refusedSteps(DEAD_END, DEAD_END, { ...arrival, calls: [{ ...DEAD_END }] })).toEqual(refused)
  })

  test("in code mode the policy sees what a program's calls did", async () => {
    const program = (command) => {
      const data = { subCallId: 'inner', name: 'bash', arguments: { command }, content: [], isError: false }
      const nested = [{ type: 'tool/ptc-dispatch', data }]
      return Array(3).fill(call('run_code', { code: 'check()' }, 'Still not ready to serve requests.', { nested }))
    }
    expect(await refusedSteps(...program('cat state'))).toEqual([3])
    expect(await refusedSteps(...program('sleep 5'))).toEqual([])
  })

  test('a recorded refusal is listed only if the policy makes it again, and is never called wrong', async () => {
    const refusal = formatRefusal({ code: 'NO_PROGRESS', message: 'No.', nextAction: 'Stop.', retryable: false })
    const refused = { ...DEAD_END, result: `Error: ${refusal}`, isError: true }
    expect(await refusedSteps(refused)).toEqual([])
    const { refusals, catches } = await play(DEAD_END, DEAD_END, refused)
    expect(refusals).toMatchObject([{ step: 3, recorded: true }])
    expect(catches.at(-1).informative).toBe(0)
  })

  test('an oversize script is listed, and is not counted as a loop', async () => {
    const { refusals, catches } = await play(call('bash', { command: `node -e '${'1;'.repeat(400)}'` }, ''))
    expect(refusals).toMatchObject([{ code: 'SHELL_PAYLOAD_TOO_LARGE' }])
    expect(catches.at(-1).refused).toBe(0)
  })
})
