// DSH 0.2.2 cannot be installed for these tests, so this pins the contract that its source describes.
import { stages } from '@dsh-lean-loop/testkit/in-process/pipeline-stand-in'
import { beforeEach, expect, it, vi } from 'vitest'
import { runNested } from './run-nested.ts'

const agent = { ctx: { tools: { setExecutor() {}, execute: vi.fn() } } }
const parent = {
  callId: 'c1',
  rootCallId: 'c1',
  token: Symbol(),
  signal: new AbortController().signal,
  deferContext: vi.fn(),
}

beforeEach(() => void stages.splice(0))

it('on a host with executors, runs a nested call through each stage of the pipeline', async () => {
  const result = await runNested(agent, parent, 'write', { content: 'x' })
  const input = { name: 'write', arguments: { content: 'x' }, agent, parent: parent.token, signal: parent.signal }
  expect(stages).toMatchObject([['new', agent.ctx], ['prepare', input], ['dispatch'], ['complete']])
  expect(result.isError).toBe(false)
  expect(parent.deferContext).toHaveBeenCalledWith('a notice')
  expect(agent.ctx.tools.execute).not.toHaveBeenCalled()
})

it('never dispatches a call that the pipeline has denied', async () => {
  const result = await runNested(agent, parent, 'write', { denied: true })
  expect(stages.map(([stage]) => stage)).toEqual(['new', 'prepare', 'complete'])
  expect(result.isError).toBe(true)
})
