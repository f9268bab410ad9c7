import { Context } from '@deepseek-ai/cordis'
import { Bench, use } from '@dsh-lean-loop/testkit'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { assertSameHost, definePlugin, section } from '../index.ts'

/** A plugin that signs all that it does with its label. */
const define = (module = { definePlugin }) =>
  module.definePlugin({
    name: 'signer',
    inject: ['tools', 'systemPrompt'],
    Config: section({ label: z.string().default('default') }),
    setup(hooks, { label }) {
      hooks.guidance(`guidance of ${label}`)
      hooks.tool({
        name: 'sign',
        description: 'Sign',
        input: z.object({ n: z.number().optional() }),
        execute: () => ({ text: `tool of ${label}` }),
      })
      hooks.afterCall(() => ({ source: 'signer', summary: 'Signed', text: `notice of ${label}` }))
      hooks.report(() => ({ interventions: [{ kind: 'recovered', step: 0, what: { en: `report of ${label}` } }] }))
    },
  })

async function signatures(bench, options = {}) {
  const chat = await bench.chat(options)
  await chat.play(use('sign'))
  const report = await chat.command('/lean')
  return `${chat.last.text} ${report?.text}`.match(/(?:guidance|tool|notice|report) of \w+/g) ?? []
}

const all = (label) => ['guidance', 'tool', 'notice', 'report'].map((part) => `${part} of ${label}`)

describe('a plugin that is mounted twice', () => {
  it('acts once, also when each package brings its own copy of core', async () => {
    const bench = await Bench.forTest({ packages: [] })
    vi.resetModules()
    await bench.ctx.plugin(define())
    await bench.ctx.plugin(define(await import('./define.ts')))
    expect(await signatures(bench)).toEqual(all('default'))
  })

  it('prefers the mount that the user configured, and falls back when that one goes', async () => {
    const bench = await Bench.forTest({ packages: [] })
    const first = await bench.ctx.plugin(define())
    const second = await bench.ctx.plugin(define(), { label: 'mine' })
    expect(await signatures(bench)).toEqual(all('mine'))
    await second.dispose()
    expect(await signatures(bench)).toEqual(all('default'))
    await first.dispose()
    expect(await signatures(bench)).toEqual([])
  })

  it('lets the nearer scope win for its agent alone', async () => {
    const bench = await Bench.forTest({ packages: [] })
    await bench.ctx.plugin(define(), { label: 'global' })
    expect(await signatures(bench, { setup: (scope) => scope.plugin(define()) })).toEqual(all('default'))
    expect(await signatures(bench)).toEqual(all('global'))
  })
})

it("shows nothing of a plugin in one agent's scope to another agent", async () => {
  const bench = await Bench.forTest({ packages: [] })
  expect(await signatures(bench, { setup: (scope) => scope.plugin(define()) })).toEqual(all('default'))
  expect(await signatures(bench)).toEqual([])
})

it('names the bad key of a config, and the bad argument of a call', async () => {
  const bench = await Bench.forTest({ packages: [] })
  await expect(async () => bench.ctx.plugin(define(), { lable: 'x' })).rejects.toThrow(/lable/)
  await expect(async () => bench.ctx.plugin(define(), { label: 3 })).rejects.toThrow(/label/)
  await bench.ctx.plugin(define(), null)
  const [call] = await (await bench.chat()).play(use('sign', { n: 'one' }))
  expect(call.result).toMatch(/^Error: invalid arguments: n: /)
})

it('says what to install when it finds itself beside a second copy of the host', () => {
  expect(() => assertSameHost(new Context())).not.toThrow()
  expect(() => assertSameHost({ root: {} })).toThrow(/tarball or a file: folder/)
})
