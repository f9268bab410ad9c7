import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseCutWrite } from './cut-write.ts'

describe('what arrived of a cut write', () => {
  it('is exactly the whole lines before the cut, wherever that falls', () => {
    const piece = fc.constantFrom(
      'a',
      ' ',
      '\\',
      '\\n',
      '"',
      '\t',
      '\r',
      '\n',
      '\u0001',
      '\uFEFF',
      '中',
      '😀',
      '}',
      ',',
    )
    const line = fc.array(piece).map((pieces) => `${pieces.join('').replaceAll('\n', '')}\n`)
    const raw = (content) => JSON.stringify({ file_path: 'a.ts', content })
    fc.assert(
      fc.property(fc.array(line, { minLength: 1 }), line, fc.nat(), (lines, cutLine, at) => {
        const content = lines.join('')
        const [from, to] = [raw(content).length - 2, raw(content + cutLine).length - 2]
        const arrived = parseCutWrite(raw(content + cutLine).slice(0, from + (at % (to - from))))
        expect(arrived).toEqual({ path: 'a.ts', content, complete: false })
      }),
      { seed: 15, numRuns: 2000 },
    )
  })

  it('is all of the content when the cut came after it, with no path that is cut', () => {
    expect(parseCutWrite('{"content":"a\\nb","file_path":"src/a.t')).toEqual({ content: 'a\nb', complete: true })
  })

  it.each(['', '{', '{"file_path":"a', '{"content":"half a line', '{"content":12', 'null', 'not JSON'])(
    'is nothing for %j',
    (raw) => expect(parseCutWrite(raw)).toBeUndefined(),
  )
})
