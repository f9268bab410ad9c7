import { expect, it } from 'vitest'
import { search } from './search.ts'

const place = (name, ...lines) => ({ text: lines.join('\n'), label: () => name })
const numbered = (count) => Array.from({ length: count }, (_, i) => `row ${i} ${'x'.repeat(90)}`)

it('shows the lines with all the words, in any order and letter case, between their neighbours', () => {
  const places = [place('A', 'one', 'two', 'Port is CLOSED\r', 'four', 'five'), place('B', 'port open')]
  expect(search(places, 'closed "port"')).toBe('A:\n  two\n> Port is CLOSED\n  four')
})

it('falls back on the lines with the most words, and says so', () => {
  expect(search([place('A', 'port'), place('B', 'port open')], 'open port now')).toMatch(
    /^No line has all.*\nB:\n> port open$/,
  )
  expect(search([place('A', 'port')], 'absent')).toBeUndefined()
})

it('shows no line twice', () => {
  const lines = ['hit 1', 'hit 2', 'a', 'hit 3', 'b', 'c', 'd', 'hit 4']
  expect(search([place('A', ...lines)], 'hit')).toBe('A:\n> hit 1\n> hit 2\n  a\n> hit 3\n  b\n  …\n  d\n> hit 4')
})

it('takes a query as plain text', () => {
  expect(search([place('A', 'abc'), place('B', 'a.*(c')], 'a.*(')).toBe('B:\n> a.*(c')
})

it('cuts a long line around its match', () => {
  const found = search([place('A', `${'x'.repeat(50_000)} needle ${'y'.repeat(50_000)}`)], 'needle')
  expect(found).toMatch(/^A:\n> …x+ needle y+…$/)
  expect(found.length).toBeLessThan(400)
})

it('lets no place crowd out another', () => {
  const found = search([place('A', ...numbered(500)), place('B', 'row')], 'row')
  expect(found).toMatch(/495 more matching line.*\nB:\n> row$/)
})

it('reaches every match through its pages', () => {
  const seen = []
  for (let offset = 0; offset >= 0; ) {
    const found = search([place('A', ...numbered(200))], 'row', { offset, perPlace: Infinity })
    expect(found.length).toBeLessThan(5000)
    seen.push(...found.match(/(?<=^> ).*/gm))
    offset = Number(/offset=(\d+)/.exec(found)?.[1] ?? -1)
  }
  expect(seen).toEqual(numbered(200))
  expect(() => search([place('A', 'row')], 'row', { offset: 1 })).toThrow('past the end')
})
