import { bash, inOrder, read, Scratch, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { thrice, verdicts } from './support.ts'

test('/lean reports refusals from the log, and its switch outlasts a restart', async () => {
  await using scratch = await Scratch.create()
  const first = await scratch.start()
  const agent = await first.createAgent()
  await agent.ask('Find it.', thrice())
  await agent.command('/lean off')
  await first.stop()

  const resumed = await (await scratch.start()).resumeAgent(agent.sessionId)
  expect((await resumed.command('/lean')).text).toContain('1 call refused')
  expect(verdicts((await resumed.ask('Again.', thrice())).calls)).toEqual(['ran', 'ran', 'ran'])

  await resumed.command('/lean on')
  expect(verdicts((await resumed.ask('Again.', thrice())).calls)).toEqual(['ran', 'ran', 'NO_PROGRESS'])
})

test('/require steers the next turn to its tool, and rejects a tool that the agent lacks', async () => {
  await using scratch = await Scratch.create({ files: { 'plan.md': 'One step.\n' } })
  const agent = await scratch.agent()
  expect(await agent.command('/require teleport')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('teleport'),
  })

  await agent.command('/require todo_write plan before you act')
  const plan = use('todo_write', { todos: [{ content: 'Act', status: 'pending' }] })
  const { requests, calls } = await agent.ask(
    'Act.',
    inOrder(read('plan.md'), bash('touch done'), plan, bash('touch done')),
  )
  expect(requests[0].text).toContain('plan before you act')
  expect(verdicts(calls)).toEqual(['ran', 'TOOL_REQUIRED', 'ran', 'ran'])
})
