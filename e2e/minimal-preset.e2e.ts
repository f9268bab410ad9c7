import { inOrder, refusalOf, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { convergence, verdicts } from './support.ts'

const shell = (command: string) => use('bash', { command })

test('in the minimal preset the shell can write files, and advice names only tools that exist', async () => {
  await using scratch = await Scratch.create({ profile: 'web' })
  const patch = convergence({ runtimePolicy: { shellSize: 'enforce' } })
  const agent = await (await scratch.start({ patch })).createAgent({ preset: 'minimal' })
  const module = sourceFile('cart', 100)
  const deadEnd = shell('echo thinking')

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

  // Only DSH 0.1.0 gives this preset an editor, and only with one do the size limits apply.
  const { tools } = requests[0]
  const hasEditor = tools.includes('str_replace_editor')
  const oversized = hasEditor ? 'SHELL_PAYLOAD_TOO_LARGE' : 'ran'
  expect(verdicts(calls)).toEqual([oversized, oversized, 'ran', 'ran', 'NO_PROGRESS'])
  if (!hasEditor) expect(await scratch.read('cart.js')).toBe(module)

  expect(tools).toEqual(expect.not.arrayContaining(['read', 'write', 'edit']))
  const advice = calls.map((call) => refusalOf(call)?.nextAction ?? '').join('\n')
  expect(advice).not.toMatch(/\b(with|use|call) (read|write|edit)\b/i)
})
