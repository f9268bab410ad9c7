import { inOrder, runCode, Scratch, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { CODE_MODE, COMPLETED, DEAD_END, verdicts } from './support.ts'

const STOPPED = { kind: 'error', error: expect.objectContaining({ message: expect.stringMatching(/^NO_PROGRESS/) }) }

/** Two runs, three refusals and the last request, with room for one more. */
const MOST_REQUESTS = 7

/** A model that never learns. It does give up in the end, so that a stop that fails cannot hang the test. */
const stubborn = (call: object) => inOrder(...Array(30).fill(call))

test('a model that ignores refusals is stopped, and the user can carry on', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()

  const stuck = await agent.ask('Find it.', stubborn(DEAD_END))
  expect(stuck.ends).toEqual([STOPPED])
  expect(stuck.requests.length).toBeLessThanOrEqual(MOST_REQUESTS)

  const next = await agent.ask('Try once more.', inOrder(DEAD_END))
  expect(verdicts(next.calls)).toEqual(['ran'])
  expect(next.ends).toEqual(COMPLETED)
})

test('the stop holds in a subagent, and its parent goes on', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()
  const parent = inOrder(
    use('subagent', { description: 'Find the file', prompt: 'Find it.', run_in_background: false }),
  )
  const child = stubborn(DEAD_END)

  const { calls, ends } = await agent.ask('Hand this on.', (request) =>
    (request.text.includes('Hand this on.') ? parent : child)(request),
  )
  const repeats = calls.filter(({ name }) => name === DEAD_END.name)
  expect(verdicts(repeats)).toContain('NO_PROGRESS')
  expect(repeats.length).toBeLessThanOrEqual(MOST_REQUESTS)
  expect(ends.at(-1)).toEqual(COMPLETED[0])
})

test('the stop holds in code mode', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent({ env: CODE_MODE })

  const { calls, requests, ends } = await agent.ask(
    'Find it.',
    stubborn(runCode(`return tools.read(${JSON.stringify(DEAD_END.args)})`)),
  )
  expect(calls[0].result).toContain('no-such-file')
  expect(ends).toEqual([STOPPED])
  expect(requests.length).toBeLessThanOrEqual(MOST_REQUESTS)
})

test('the stop holds under a goal: no further round starts', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()
  scratch.model.script = stubborn(DEAD_END)

  await agent.command('/goal Find the file')
  expect((await agent.command('/goal')).text).toMatch(/disarmed/i)
  expect(verdicts(scratch.model.calls)).toContain('NO_PROGRESS')
  expect(scratch.model.requests.length).toBeLessThanOrEqual(MOST_REQUESTS)
})
