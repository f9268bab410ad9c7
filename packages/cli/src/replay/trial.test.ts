import { formatRefusal } from '@dsh-lean-loop/core'
import { describe, expect, test } from 'vitest'
import { call, DEAD_END, HOST, reads, recording } from './fixtures.ts'
import { BASELINE, OURS, ROUTES } from './rules.ts'
import { PluginConfigs } from './settings.ts'
import { Trial } from './trial.ts'

const trial = new Trial({ peers: true })
/** A notice reaches the model only if there is another request. */
const DONE = { text: 'Done.' }
const play = (...moves) => trial.run(recording(moves))
const sizes = ({ replay }, rule) => replay.readings.get(rule).map(({ tokens }) => tokens * 4)
const stepsWith = ({ report }, ...kinds) =>
  report.interventions.filter(({ kind }) => kinds.includes(kind)).map(({ step }) => step + 1)
const stalledSteps = async (...moves) => stepsWith(await play(...moves, DONE), 'refused', 'flagged')
const from = (source) => [{ text: 'Hello.', source }]
const each = (calls, more) => calls.map((made) => ({ calls: [made], ...more }))

describe('the bill', () => {
  test("until a plugin acts, the real loop sends what the baseline does, and the plugins' prompt and tools", async () => {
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
    expect(extra[0]).toBeGreaterThan(1000)
  })

  test('a long session is flushed, and costs fewer dollars', async () => {
    const outcome = await play(...reads(120, 8000))
    expect(stepsWith(outcome, 'offloaded')).not.toEqual([])
    expect(outcome.cost.currency).toBe('USD')
    expect(outcome.cost.bill).toBeLessThan(outcome.cost.billWithout)
    expect(sizes(outcome, OURS)).toHaveLength(120)
  })

  test('a result that is folded on arrival is billed as folded, and hides nothing', async () => {
    const lines = Array.from({ length: 300 }, (_, n) => `export const value${n} = 'the text of line ${n} of this file'`)
    const show = (command) => call('bash', { command }, lines.join('\n'))
    const outcome = await play(show('cat a.js'), ...reads(1, 10), show('cat ./a.js'), DONE)
    expect(sizes(outcome, BASELINE).at(-1) - sizes(outcome, OURS).at(-1)).toBeGreaterThan(10_000)
    expect(outcome.replay.readings.get(OURS).at(-1)).toMatchObject({ dueLines: 300, hiddenLines: 0 })
  })

  test('each step is billed at the prices of its own model', async () => {
    const pro = { ...ROUTES.deepseek, model: 'deepseek-v4-pro' }
    const outcome = await play({ text: 'Yes.' }, { turn: 1, prompts: from('user'), text: 'Yes.', route: pro })
    const [flash, dearer] = outcome.replay.readings.get(OURS)
    expect([...outcome.prices.keys()]).toHaveLength(2)
    expect(dearer.output / flash.output).toBeCloseTo(3.96 / 1.2)
  })

  test('a model of unknown price gives shares, and no money', async () => {
    const { cost } = await play({ text: 'Yes.', route: { provider: 'mine', model: 'home-made' } })
    expect(cost.currency).toBeUndefined()
    expect(cost.billWithout).toBeGreaterThan(0)
  })

  test('nothing is offloaded on a model that binds its reasoning', async () => {
    const route = { provider: 'anthropic', model: 'claude-opus-5-5' }
    const moves = each(reads(120, 8000), { route, reasoning: 'Hm.' })
    expect(stepsWith(await play(...moves), 'offloaded')).toEqual([])
  })

  test('the plugin knows the window of the recorded host', async () => {
    const offloads = async (host) => stepsWith(await play(...each(reads(16, 8000), { host })), 'offloaded')
    expect(await offloads(HOST)).toEqual([])
    expect(await offloads({ ...HOST, summaryThreshold: 20_000 })).not.toEqual([])
  })

  test('a recorded summary shrinks the context under every rule', async () => {
    const moves = reads(32, 8000)
    const outcome = await play(...moves.slice(0, 31), { summary: { text: 'So far.', through: 30 }, calls: [moves[31]] })
    for (const rule of outcome.replay.readings.keys()) {
      expect(sizes(outcome, rule).at(-1), rule).toSatisfy((chars) => chars > 9000 && chars < 15_000)
    }
  })

  test("a fork pays for its own steps only, from its parent's cache", async () => {
    const forked = await play(...each(reads(3, 8000), { inherited: true }), DONE)
    const whole = await play(...reads(3, 8000), DONE)
    expect(forked).toMatchObject({ firstStep: 4, steps: 1, calls: 0 })
    expect(forked.replay.readings.get(BASELINE)).toEqual(whole.replay.readings.get(BASELINE).slice(3))
  })

  test("the user's settings apply, and the peers can be left out", async () => {
    const configs = PluginConfigs.parse({ offload: { enabled: false } })
    const outcome = await new Trial({ configs, peers: false }).run(recording(reads(120, 8000)))
    expect(stepsWith(outcome, 'offloaded')).toEqual([])
    expect([...outcome.replay.readings.keys()]).toEqual([BASELINE, OURS])
  })

  test('the clock is put back', async () => {
    const before = Date.now()
    await play({ time: 1000, text: 'Done.' })
    expect(Date.now()).toBeGreaterThanOrEqual(before)
  })
})

describe('the no-progress rule', () => {
  test('refuses a dead end from its third run, with the reason, and the turn is played to its end', async () => {
    const { refusals, replay } = await play(...Array(12).fill(DEAD_END))
    expect(refusals).toHaveLength(10)
    expect(refusals[0]).toMatchObject({ step: 3, code: 'NO_PROGRESS', reason: expect.stringMatching(/\w+ \w+/) })
    expect(replay.wastedCalls).toBe(10)
    expect(replay.catches.at(-1)).toEqual({ rule: OURS, refused: 10, noticed: 0, caught: 10, wrong: 0 })
  })

  test('a notice catches its call and the twins that follow', async () => {
    const { refusals, replay } = await play(...Array(6).fill(call('mcp__queue__peek', {}, 'The queue holds one job.')))
    expect(refusals).toEqual([])
    expect(replay.catches.at(-1)).toEqual({ rule: OURS, refused: 0, noticed: 1, caught: 4, wrong: 0 })
  })

  test('knows from the results whether a file was the same', async () => {
    const page = (text, args) =>
      call('read', { file_path: 'a.js', ...args }, `<content>\n1: ${text}\n\n(End of file - total 1 lines)\n</content>`)
    const missing = call('read', { file_path: 'b.js' }, 'Error: not found', {
      isError: true,
      errorCode: 'FS_NOT_FOUND',
    })
    const refused = async (...moves) => stepsWith(await play(...moves, DONE), 'refused')
    expect(await refused(page('a'), page('a'), page('a'))).toEqual([3])
    expect(await refused(missing, missing, missing)).toEqual([3])
    expect(await refused(page('a'), page('a'), page('b'))).toEqual([])

    const laps = [page('a'), page('a', { limit: 5 }), page('a', { limit: 6 })]
    expect(await refused(...laps, page('a', { limit: 7 }))).toEqual([4])
    expect(await refused(...laps, call('bash', { command: 'make' }, ''), page('b', { limit: 7 }))).toEqual([])
  })

  test('a failure that took its time when it was recorded is not refused', async () => {
    const slow = [1, 2, 3].map((n) => ({ time: n * 10_000, calls: [{ ...DEAD_END, time: n * 10_000 + 5000 }] }))
    const outcome = await play(...slow, DONE)
    expect([stepsWith(outcome, 'refused'), stepsWith(outcome, 'flagged')]).toEqual([[], [3]])
  })

  test.each([
    ['a person', { prompts: from('user') }, []],
    ['the end of a job', { prompts: from('tool-jobs') }, []],
    ['a change of mode', { switches: [{ type: 'sandbox/mode', data: {} }] }, []],
    ["a plugin's notice", { prompts: from('time-context') }, [3]],
    ['a goal round', { prompts: from('goal'), turn: 1 }, [3]],
  ])('knows %s for what it is', async (_name, arrival, stalled) => {
    expect(await stalledSteps(DEAD_END, DEAD_END, { ...arrival, calls: [{ ...DEAD_END }] })).toEqual(stalled)
  })

  test("sees in code mode what a program's calls did", async () => {
    const program = (command) => {
      const data = { subCallId: 'inner', name: 'bash', arguments: { command }, content: [], isError: false }
      const nested = [{ type: 'tool/ptc-dispatch', data }]
      return Array(3).fill(call('run_code', { code: 'check()' }, 'Still not ready to serve requests.', { nested }))
    }
    expect(await stalledSteps(...program('cat state'))).toEqual([3])
    expect(await stalledSteps(...program('sleep 5'))).toEqual([])
  })

  test('a recorded refusal is listed as such, and is never called wrong', async () => {
    const refusal = formatRefusal({ code: 'NO_PROGRESS', message: 'No.', nextAction: 'Stop.', retryable: false })
    const { refusals, replay } = await play(DEAD_END, DEAD_END, {
      ...DEAD_END,
      result: `Error: ${refusal}`,
      isError: true,
    })
    expect(refusals).toMatchObject([{ step: 3, recorded: true }])
    expect(replay.catches.at(-1).wrong).toBe(0)
  })

  test('advice on a long script is listed, and is not counted as a loop', async () => {
    const { report, replay } = await play(call('bash', { command: `node -e '${'1;'.repeat(400)}'` }, ''), DONE)
    expect(report.interventions).toMatchObject([{ kind: 'flagged', code: 'SHELL_PAYLOAD_TOO_LARGE' }])
    expect(replay.catches.at(-1)).toMatchObject({ refused: 0, noticed: 0 })
  })
})
