import { existsSync } from 'node:fs'
import path from 'node:path'
import { inOrder, read, runCode, Scratch, type Script, sourceFile, use, write } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { CODE_MODE, verdicts } from './support.ts'

const LARGE = `${sourceFile('report', 250)}// 报告\r\n`
const CART = sourceFile('cart', 120)
const ABRIDGED = 'export const VERSION = 2\n// ... rest unchanged\n'

const withStrayJustification = write('report.js', LARGE, { justification: 'The task needs it.' })
const retry: Script = ({ calls }) => use('retry_failed_write', { call_id: calls[0].id })

test('a failed large write is redone by reference, byte for byte', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()

  const { requests } = await agent.ask('Write it.', inOrder(withStrayJustification, retry))
  expect(requests[1].messages.at(-1)?.text).toContain('retry_failed_write')
  expect(await scratch.read('report.js')).toBe(LARGE)
})

test('a retry gains no permission: the sandbox refuses it as it refuses the plain write', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent({ env: { DSH_PERMISSION_MODE: 'read-only' } })

  const { calls } = await agent.ask('Write it.', inOrder(withStrayJustification, retry, write('report.js', LARGE)))
  const [, retried, plain] = calls.map(({ result }) => result?.split('\n')[0])
  expect(plain).toMatch(/^Error: .*read-only/)
  expect(retried).toBe(plain)
  expect(existsSync(path.join(scratch.workspace, 'report.js'))).toBe(false)
})

test('a write that would lose content is refused', async () => {
  await using scratch = await Scratch.create({ files: { 'cart.js': CART } })
  const agent = await scratch.agent()

  const { calls } = await agent.ask('Bump it.', inOrder(read('cart.js'), write('cart.js', ABRIDGED)))
  expect(verdicts(calls)).toEqual(['ran', 'CONTENT_LOSS'])
  expect(await scratch.read('cart.js')).toBe(CART)
})

test('in code mode the guards judge the program’s writes, and what it has read counts as seen', async () => {
  await using scratch = await Scratch.create({ files: { 'cart.js': CART } })
  const agent = await scratch.agent({ env: CODE_MODE })
  const readThenWrite = (content: string) =>
    runCode(`await tools.read({ file_path: 'cart.js' })
      return tools.write({ file_path: 'cart.js', content: ${JSON.stringify(content)} })`)

  const { calls } = await agent.ask('Bump it.', inOrder(readThenWrite(ABRIDGED)))
  expect(calls[0].result).toContain('CONTENT_LOSS')
  expect(await scratch.read('cart.js')).toBe(CART)

  await agent.ask('Empty it.', inOrder(readThenWrite('export {}\n')))
  expect(await scratch.read('cart.js')).toBe('export {}\n')
})
