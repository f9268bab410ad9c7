import { expect, it } from 'vitest'
import { MESSAGES } from './messages.ts'

const placeholders = (dictionary: object) =>
  Object.fromEntries(Object.entries(dictionary).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]))

it('fills in the same values in both languages', () => {
  expect(placeholders(MESSAGES.zh)).toEqual(placeholders(MESSAGES.en))
})
