import { ToolCall } from '@dsh-lean-loop/core'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { callLines } from './call-lines.ts'

const linesOf = (name, ...inputs) => {
  const logged = { handle: 'c', answer: { result: { status: 'ok' } } }
  const calls = inputs.map((input) =>
    Object.assign(new ToolCall('c', name, input, {}), logged, { raw: JSON.stringify(input) }),
  )
  const lines = callLines(calls)
  return calls.map((call) => lines.get(call))
}

it.each([
  [
    'bash',
    { command: 'npm test', workdir: 'api', description: 'Test it' },
    'command=npm test, workdir=api, description=Test it',
  ],
  ['mcp__git__issue', { number: 7, open: true, labels: ['bug'] }, 'number=7, open=true, labels=["bug"]'],
  ['write', { file_path: 'a.ts', content: 'text' }, 'file_path=a.ts'],
  ['read', { file_path: `/${'folder/'.repeat(20)}a.ts` }, `file_path=…/${'folder/'.repeat(4)}a.ts`],
  ['odd', [1, 2], 'input=[1,2]'],
])('shows %s %j', (name, input, shown) => expect(linesOf(name, input)).toEqual([`- ${name}(${shown}) ok, id c`]))

it('names the files that heredocs make', () => {
  const body = `<<'END'\n${'print(1)\n'.repeat(30)}END\n`
  const [line] = linesOf('bash', { command: `npm ci\ncat > one.py ${body}tee -a two.py ${body}python3 - ${body}` })
  expect(line).toContain(', writes=one.py two.py)')
})

it('shows where calls differ when their usual lines do not', () => {
  const command = (table) => ({ command: `${'a'.repeat(90)} drop ${table} ${'z'.repeat(90)}` })
  expect(linesOf('bash', command('users'), command('orders'))).toEqual([
    expect.stringContaining('drop users'),
    expect.stringContaining('drop orders'),
  ])
  const edit = (old_string) => ({ file_path: 'a.ts', old_string, new_string: '' })
  expect(linesOf('edit', edit('one'), edit('two'))[1]).toBe('- edit(file_path=a.ts, old_string=two) ok, id c')
})

it('gives different calls different lines', () => {
  const middles = fc.uniqueArray(fc.array(fc.constantFrom('a', 'b', 'c'.repeat(70)), { minLength: 1, maxLength: 5 }), {
    selector: (parts) => parts.join(''),
  })
  const property = fc.property(middles, (all) => {
    const inputs = all.map((parts) => ({ sql: `${'x'.repeat(80)}${parts.join('')}${'y'.repeat(80)}` }))
    expect(new Set(linesOf('query', ...inputs)).size).toBe(all.length)
  })
  fc.assert(property, { seed: 1 })
})

it('keeps any argument on its line', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '\u2028', '\u0085', '\u001b', '😀'), maxLength: 200 })
  const property = fc.property(fc.array(fc.dictionary(text, text), { maxLength: 4 }), text, (inputs, name) => {
    for (const line of linesOf(name, ...inputs)) expect(line).toMatch(/^- [^\p{Cc}\p{Zl}\p{Cs}]*$/u)
  })
  fc.assert(property, { seed: 1 })
})
