import { expect, it } from 'vitest'
import { isPastedMarker, omissionIn } from './stand-ins.ts'

it.each([
  '// ... rest of the file unchanged ...',
  '// rest unchanged',
  '# ... existing code ...',
  '/* the remaining code stays the same */',
  '{/* ... other components ... */}',
  '<!-- rest of the page remains the same -->',
  '-- (tests omitted for brevity)',
  "' Rest of the module as before",
  'REM ... remaining lines ...',
  '... (rest unchanged)',
  '[Rest of the document unchanged]',
  'function load() { /* ... unchanged ... */ }',
  '// 其余代码保持不变',
  '# ... 省略 ...',
  '<!-- 其他内容不变 -->',
  '（以下内容省略）',
])('is sure of %s', (line) => expect(omissionIn(line)).toBe('certain'))

it.each([
  '// ...',
  '# unchanged',
  '// Other methods remain the same',
  '// existing code',
  '// 此处省略若干行',
  '// rest of the code',
])('suspects %s', (line) => expect(omissionIn(line)).toBe('possible'))

it.each([
  '// previous value is kept for the rest of the run',
  '// Returns the rest of the string',
  '# remaining lines are skipped',
  'assert total == 3  # unchanged',
  '...',
  '...rest,',
  '(...rest: Args) => {',
  '[...other, last]',
  '"Loading more..."',
  '<summary>More details...</summary>',
  '// 其他错误忽略',
  '// 沿用之前的策略',
  '// 省略时使用默认值',
])('passes %s', (line) => expect(omissionIn(line)).toBeUndefined())

it('knows the markers that stand in for content, and not talk about them', () => {
  const markers = [
    '(Showing lines 1-5 of 400. Use offset=6 to continue.)',
    '(End of file - total 12 lines)',
    `${'x'.repeat(2000)}... (line truncated to 2000 chars)`,
    '[... tool result middle pruned ...]',
    '// [tool context offloaded — 2 tool call(s) removed from model context; 9 characters released]',
  ]
  const talk = ["expect(text).toContain('(End of file - total 12 lines)')", 'A read ends with "Showing lines".']
  expect([...markers, ...talk].filter(isPastedMarker)).toEqual(markers)
})
