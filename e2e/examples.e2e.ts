import { globSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { CHECKOUT, NPM_RELEASE } from '@dsh-lean-loop/testkit/real'
import { execaNode } from 'execa'
import { expect, test } from 'vitest'
import { host } from './support.ts'

const runScript = (script: string, ...args: string[]) =>
  execaNode(path.join(CHECKOUT, 'scripts', script), args, { env: { DSH_BIN: host.bin }, nodeOptions: [], ipc: false })

const examples = globSync('*/run.ts', { cwd: path.join(CHECKOUT, 'examples') }).map(path.dirname)

test.each(examples)('examples/%s prints what its README shows', async (name) => {
  const readme = readFileSync(path.join(CHECKOUT, 'examples', name, 'README.md'), 'utf8')
  const { stdout } = await runScript('example.ts', name)
  expect(stdout).toBe(readme.match(/```text\n(.*?)\n```/s)?.[1])
})

test.runIf(host.version === NPM_RELEASE)(
  'the demo shows fewer requests, a lower bill, a recovered write and a prevented loss',
  async () => {
    const { stock, bundle } = JSON.parse((await runScript('demo.ts', '--json')).stdout)
    expect(stock).toMatchObject({ refusals: 0, reportSent: 2, reportIntact: true, settingsLinesLost: 80 })
    expect(bundle).toMatchObject({ refusals: 2, reportSent: 1, reportIntact: true, settingsLinesLost: 0 })
    expect(bundle.requests).toBeLessThan(stock.requests)
    expect(bundle.inputBill).toBeLessThan(stock.inputBill)
  },
)
