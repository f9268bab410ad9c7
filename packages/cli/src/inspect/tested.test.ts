import { RELEASES } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { isNewerThanTested, NEWEST_TESTED } from './tested.ts'

test('it names the release that the tests do run on', () => {
  expect(NEWEST_TESTED).toBe(RELEASES[0])
})

test('a later release, or the final one of the same number, is newer', () => {
  const newer = ['0.2.1-rc.10', '0.2.1', '0.2.3-alpha.2', 'dsh v0.10.0']
  const others = ['0.2.1-rc.2', '0.2.1-alpha.9', '0.1.5-rc.1', 'unknown']
  expect([...newer, ...others].filter(isNewerThanTested)).toEqual(newer)
})
