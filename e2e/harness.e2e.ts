import { bash, inOrder, read, Scratch } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'

test('the stock host runs real tools, and resumes its session after a crash', async () => {
  await using scratch = await Scratch.create({ install: [], files: { 'note.txt': 'a kept note\n' } })
  const dsh = await scratch.start()
  const agent = await dsh.createAgent()

  const turn = await agent.ask('Copy the note.', inOrder([read('note.txt'), bash('cp note.txt copy.txt')]))
  expect(turn.ends).toEqual([{ kind: 'completed' }])
  expect(await scratch.read('copy.txt')).toBe('a kept note\n')
  expect(await agent.evaluate((_, { session }) => session.id)).toBe(agent.sessionId)

  await dsh.stop('SIGKILL')
  await expect(agent.ask('Anyone there?')).rejects.toThrow()

  const resumed = await (await scratch.start()).resumeAgent(agent.sessionId)
  const { requests } = await resumed.ask('What did it say?')
  expect(requests[0].calls[0].result).toContain('a kept note')
})
