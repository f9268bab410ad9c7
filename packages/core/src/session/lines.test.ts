import { expect, it } from 'vitest'
import { formatLines, isMarker, linesOf, unseenLines } from './lines.ts'

it('finds a line in view behind the prefixes of readers and searches', () => {
  const lines = linesOf('\uFEFFone\r\n  two\n\nthree\nfour\nfive')
  const unseen = unseenLines(lines, ['1: one\nsrc/a.ts:2:  two', '+three', JSON.stringify('x\nfour\n')])
  expect(unseen).toEqual([{ number: 6, text: 'five' }])
})

it('counts a line that a read cut a little short as in view, and one of which it showed little as not', () => {
  const lines = linesOf(`${'a'.repeat(2400)}\n${'b'.repeat(9000)}`)
  const shown = lines.map(({ number, text }) => `${number}: ${text.slice(0, 2000)}... (line truncated to 2000 chars)`)
  expect(formatLines(unseenLines(lines, shown))).toBe('2')
})

it('knows the markers that stand in for content, and not talk about them', () => {
  const markers = [
    '(Showing lines 1-5 of 400. Use offset=6 to continue.)',
    '(End of file - total 12 lines)',
    `${'x'.repeat(2000)}... (line truncated to 2000 chars)`,
    '[... tool result middle pruned ...]',
    '// [tool context offloaded — 2 tool call(s) removed from model context; 9 characters released]',
    '[folded: lines 1-200 are as in call_1]',
    'Updated file',
    'The file /a/b.ts has been updated successfully.',
  ]
  const talk = [
    "expect(text).toContain('(End of file - total 12 lines)')",
    'A read ends with "Showing lines".',
    '[folded, fold] = use()',
  ]
  expect([...markers, ...talk].filter(isMarker)).toEqual(markers)
})
