import { inOrder, refusalOf, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { verdicts } from './support.ts'

const shell = (command: string) => use('bash', { command })

test('in the minimal preset the shell can write files, and advice names only tools that exist', async () => {
  await using scratch = await Scratch.create({ profile: 'web' })
  const agent = await (await scratch.start()).createAgent({ preset: 'minimal' })
  const module = sourceFile('cart', 100)
  const deadEnd = shell('cat no-such-file')

  const { calls, requests } = await agent.ask(
    'Work.',
    inOrder(
      shell(`cat > cart.js <<'END'\n${module}END`),
      shell(`node -e '${'0;'.repeat(400)}'`),
      deadEnd,
      deadEnd,
      deadEnd,
    ),
  )

  // Only DSH 0.1.0 gives this preset an editor, and with one the command limit applies.
  const { tools } = requests[0]
  const hasEditor = tools.includes('str_replace_editor')
  const heredoc = hasEditor ? 'SHELL_PAYLOAD_TOO_LARGE' : 'ran'
  expect(verdicts(calls)).toEqual([heredoc, 'SHELL_PAYLOAD_TOO_LARGE', 'ran', 'ran', 'NO_PROGRESS'])
  if (!hasEditor) expect(await scratch.read('cart.js')).toBe(module)

  expect(tools).toEqual(expect.not.arrayContaining(['read', 'write', 'edit']))
  const advice = calls.map((call) => refusalOf(call)?.nextAction ?? '').join('\n')
  expect(advice).not.toMatch(/\b(with|use|call) (read|write|edit)\b/i)
})
