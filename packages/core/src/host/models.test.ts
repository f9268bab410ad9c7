import { afterEach, expect, it, vi } from 'vitest'
import { bindsReasoning, boundThrough, keepsCacheLong } from './models.ts'

const route = (model, provider = 'gateway') => ({ provider, model })

afterEach(() => void vi.unstubAllEnvs())

it.each([
  'claude-opus-5-5',
  'anthropic/claude-sonnet-5.5:batch',
  'us.anthropic.claude-haiku-5-5-20261001-v1:0',
  'Claude-Fable-5.1',
  'claude-mythos-5-1',
  'claude-sonnet-6',
  'claude-opus-5-10',
  'claude-opus-latest',
  'claude-20270101',
  'team-opus',
])('takes %s to bind its reasoning', (model) => expect(bindsReasoning(route(model))).toBe(true))

it.each([
  'claude-sonnet-5',
  'claude-opus-5-20260601',
  'claude-opus-5-1',
  'claude-fable-5',
  'claude-3-5-sonnet-20241022',
  'claude-4.5-sonnet',
  'eu.anthropic.claude-sonnet-4-20250514-v1:0',
  'deepseek-flash',
  'gpt-5.5',
  'octopus-7',
])('knows that %s does not', (model) => expect(bindsReasoning(route(model))).toBe(false))

it("takes any unknown model of Anthropic's to bind", () => {
  expect(bindsReasoning(route('next-thing-2', 'anthropic'))).toBe(true)
})

it('holds the history up to the last bound reply, by the name asked for or the name that answered', () => {
  const node = (index, model, responseModel = undefined) => ({
    reply: { index, request: { route: route(model) } },
    message: { source: { replayState: { response: { responseModel } } } },
  })
  const through = (model, ...nodes) => boundThrough({ route: route(model), view: { nodes } })
  expect(through('kimi', node(0, 'kimi'))).toBe(-1)
  expect(through('claude-opus-5-5', node(0, 'kimi'))).toBe(Infinity)
  expect(through('kimi', node(0, 'kimi'), node(1, 'claude-opus-5-5'), node(2, 'kimi'))).toBe(1)
  expect(through('smart', node(0, 'smart', 'claude-opus-5-5'))).toBe(0)
})

it("reads the cache's retention from the provider's profile, and else from the environment", () => {
  const profiles = () =>
    new Map(Object.entries({ long: { cacheRetention: 'long' }, short: { cacheRetention: 'short' } }))
  const adapters = { get: () => ({ adapter: { config: { profiles } } }) }
  const long = () => ['long', 'short', 'other'].filter((name) => keepsCacheLong({ get: () => ({ adapters }) }, name))
  vi.stubEnv('PI_CACHE_RETENTION', '')
  expect(long()).toEqual(['long'])
  vi.stubEnv('PI_CACHE_RETENTION', 'long')
  expect(long()).toEqual(['long', 'other'])
})
