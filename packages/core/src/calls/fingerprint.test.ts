import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { fingerprint } from './fingerprint.ts'

it('gives two calls one fingerprint exactly when their arguments mean the same', () => {
  const reversed = (value) =>
    JSON.parse(JSON.stringify(value), (_, each) =>
      each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each,
    )
  const json = fc.jsonValue({ maxDepth: 3 }).map(reversed)
  const property = fc.property(json, json, (a, b) => {
    const print = (value, more = {}) => fingerprint({ name: 'bash', input: { value, ...more } })
    expect(print(reversed(a), { description: 'Again', timeoutMs: 5 })).toBe(print(a))
    if (JSON.stringify(a) !== JSON.stringify(b)) expect(print(a)).not.toBe(print(b))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

it("keeps the description of a tool that is not the host's", () => {
  const print = (description) => fingerprint({ name: 'mcp__todoist__add', input: { description } })
  expect(print('Buy milk')).not.toBe(print('Call home'))
})
