import { expect, it } from 'vitest'
import { withValue } from './settings.ts'

const PATH = ['convergence', 'runtimePolicy', 'mode']

it('sets a key and keeps its neighbours, expressions included', () => {
  const config = { agents: { __jsExpr: '[]' }, convergence: { softStepBudget: 4 } }
  expect(withValue(config, PATH, 'off')).toEqual({
    agents: { __jsExpr: '[]' },
    convergence: { softStepBudget: 4, runtimePolicy: { mode: 'off' } },
  })
  expect(config.convergence).toEqual({ softStepBudget: 4 })
})

it.each([undefined, null, { convergence: null }])('fills a config or section that YAML left as %j', (config) => {
  expect(withValue(config, ['convergence', 'enabled'], false)).toEqual({ convergence: { enabled: false } })
})

it('removes a key together with the sections that held nothing else', () => {
  expect(withValue({ convergence: { runtimePolicy: { mode: 'off' } } }, PATH, undefined)).toStrictEqual({})
})

it('does not write into a section that an expression computes', () => {
  expect(() => withValue({ convergence: { __jsExpr: 'shared' } }, PATH, 'off')).toThrow('!!js expression')
})
