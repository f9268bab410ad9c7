import { bash, inOrder, read, runCode, Scratch, type Script, sourceFile, use, write } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { CODE_MODE, verdicts } from './support.ts'

const CART = sourceFile('cart', 120)
const SORT = 'sort cart.js > cart.js'

test('a file that a sandboxed command empties is restored by /lean undo, after a restart', async () => {
  await using scratch = await Scratch.create({ files: { 'cart.js': CART } })
  const first = await scratch.start()
  const agent = await first.createAgent()
  const { requests } = await agent.ask('Sort it.', inOrder(bash(SORT)))
  expect(requests[1].text).toContain('"cart.js" was emptied')
  await first.stop()

  const resumed = await (await scratch.start()).resumeAgent(agent.sessionId)
  expect((await resumed.command('/lean')).text).toContain('/lean undo cart.js')
  expect((await resumed.command('/lean undo')).text).toBe('Restored cart.js.')
  expect(await scratch.read('cart.js')).toBe(CART)
})

test('in code mode a program’s command is checked too', async () => {
  await using scratch = await Scratch.create({ files: { 'cart.js': CART } })
  const agent = await scratch.agent({ env: CODE_MODE })
  const { requests } = await agent.ask(
    'Sort it.',
    inOrder(runCode(`await tools.bash(${JSON.stringify(bash(SORT).args)})`)),
  )
  expect(requests[1].text).toContain('"cart.js" was emptied')
  await agent.command('/lean undo')
  expect(await scratch.read('cart.js')).toBe(CART)
})

test('a line too long for read can be viewed as advised, with folding on', async () => {
  const json = JSON.stringify(Array.from({ length: 2500 }, (_, i) => `message number ${i}`))
  await using scratch = await Scratch.create({ files: { 'en.json': json } })
  const agent = await scratch.agent()
  const pieces = [1, 20001, 40001].map((start) => bash(`tail -c +${start} en.json | head -c 20000`))
  const retry: Script = ({ calls }) => use('retry_failed_write', { call_id: calls[1].id })

  const { calls } = await agent.ask('Reset it.', inOrder(read('en.json'), write('en.json', '[]'), ...pieces, retry))
  expect(verdicts(calls)).toEqual(['ran', 'CONTENT_LOSS', 'ran', 'ran', 'ran', 'ran'])
  expect(await scratch.read('en.json')).toBe('[]')
})

test('a heredoc too long to run is refused for its omission, and not offered as a script', async () => {
  await using scratch = await Scratch.create({ files: { 'cart.js': CART } })
  const agent = await scratch.agent()
  const command = `cat > cart.js <<'END'\n${sourceFile('added', 3000)}// ... rest unchanged\nEND`
  expect(verdicts((await agent.ask('Extend it.', inOrder(bash(command)))).calls)).toEqual(['CONTENT_LOSS'])
})

test('in the minimal preset the guards follow the shell into its folder', async () => {
  await using scratch = await Scratch.create({ profile: 'web', files: { 'cart.js': CART, 'sub/pay.js': CART } })
  const agent = await (await scratch.start()).createAgent({ preset: 'minimal' })
  const commands = ['cd sub', 'echo new > cart.js', 'echo new > pay.js', 'sort pay.js > pay.js']

  const { calls } = await agent.ask('Work.', inOrder(...commands.map((command) => use('bash', { command }))))
  expect(verdicts(calls)).toEqual(['ran', 'ran', 'CONTENT_LOSS', 'ran'])
  expect((await agent.command('/lean undo')).text).toBe('Restored sub/pay.js.')
})
