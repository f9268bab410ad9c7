import { expect, it } from 'vitest'
import { matches, namesFile } from './pattern.ts'

it('matches a pattern in any letter case, with * for any text', () => {
  const fits = (pattern) => matches(pattern, 'mcp__Memory__get')
  expect(['MCP__memory*', '*__get', 'mcp*y*get', '*'].map(fits)).not.toContain(false)
  expect(['mcp', 'memory*', 'mcp*get*get', 'mcp__.emory*'].map(fits)).not.toContain(true)
})

it.each([
  ['do what task.md says', true],
  ['see @docs\\task.md.', true],
  ['按照task.md执行', true],
  ['subtask.md, then task.mdx', false],
])('finds a file named in "%s": %s', (text, named) => expect(namesFile(text, '/work/docs/TASK.md')).toBe(named))
