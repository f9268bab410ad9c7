import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { catalogAt, catalogOf } from './catalog.ts'

const model = (provider, id, input, cacheRead) => ({
  provider,
  id,
  cost: { input, output: 4 * input, cacheRead, cacheWrite: 0 },
})

const catalog = catalogOf([
  model('maker', 'kimi-k2.5', 1, 0.2),
  model('cheap', 'maker/kimi-k2.5', 1, 0.5),
  model('dear', 'Kimi-K2-5', 1, 0.01),
  model('plain', 'kimi-k2.5', 1, 0),
  model('plan', 'kimi-k2.5', 0, 0),
  model('deepseek', 'deepseek-flash', 0.3, 0.006),
])

it.each([
  ['cheap', 'maker/kimi-k2.5', { cacheRead: 0.5, own: true }],
  ['plain', 'kimi-k2.5', { cacheRead: 0, own: true }],
  ['gateway', 'KIMI-K2.5', { cacheRead: 0.2, own: false }],
  ['plan', 'kimi-k2.5', { cacheRead: 0.2, own: false }],
  ['deepseek-official', 'deepseek-flash', { cacheRead: 0.006, own: true }],
])('prices %s/%s', (provider, id, price) => expect(catalog({ provider, model: id })).toMatchObject(price))

function hostWith(data) {
  const folder = mkdtempSync(join(tmpdir(), 'lean-loop-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const files = {
    '@deepseek-ai/dsh-llm-pi-ai/package.json': '{}',
    '@earendil-works/pi-ai/dist/providers/data/.manifest.json': '{"generatedAt":null}',
    '@earendil-works/pi-ai/dist/providers/data/maker.json': data,
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true })
    writeFileSync(join(folder, 'node_modules', name), text)
  }
  return `${folder}/`
}

it("reads the host's files, and is empty if it cannot", () => {
  const route = { provider: 'maker', model: 'made-up' }
  const data = JSON.stringify({ api: { 'chat:made-up': model('maker', 'made-up', 2, 0.5) } })
  expect(catalogAt(hostWith(data))(route)).toMatchObject({ input: 2, cacheRead: 0.5 })
  expect(catalogAt(hostWith('not json'))(route)).toBeUndefined()
})
