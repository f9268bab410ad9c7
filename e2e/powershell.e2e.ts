import path from 'node:path'
import { inOrder, read, refusalOf, requirePowerShell, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { verdicts } from './support.ts'

/** The rows that a profile has on Windows. */
const WINDOWS_SHELL = [
  { id: 'bash-sandbox', disabled: true },
  { id: 'tool-bash', disabled: true },
  { id: 'pwsh-sandbox', disabled: false },
  { id: 'tool-pwsh', disabled: false },
]

const pwsh = (command: string) => use('pwsh', { command, description: 'Run it' })

test('the rules hold when the shell is a real PowerShell', async () => {
  const cart = sourceFile('cart', 100)
  await using scratch = await Scratch.create({ files: { 'cart.js': cart, 'tax.js': sourceFile('tax', 100) } })
  const env = {
    PATH: `${await requirePowerShell()}${path.delimiter}${process.env.PATH}`,
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
    DSH_PERMISSION_MODE: 'danger-full-access',
  }
  const agent = await scratch.agent({ patch: WINDOWS_SHELL, env })
  const play = (...calls) => agent.ask('Work.', inOrder(...calls))

  const idle = pwsh("Write-Output 'Still thinking'")
  const repeats = await play(idle, idle, idle)
  expect(repeats.requests[0].tools).not.toContain('bash')
  expect(repeats.calls[0].result).toContain('Still thinking')
  expect(verdicts(repeats.calls), 'an idle repeat').toEqual(['ran', 'ran', 'NO_PROGRESS'])

  const grow = pwsh("Add-Content log.txt 'one more'")
  expect(verdicts((await play(grow, grow, grow)).calls), 'a repeat that acts').toEqual(['ran', 'ran', 'ran'])
  expect(await scratch.read('log.txt')).toBe('one more\n'.repeat(3))

  const overwrite = pwsh("@'\nexport const total = 0\n'@ | Set-Content -Path cart.js")
  const [refused] = (await play(overwrite)).calls
  expect(refusalOf(refused)?.code, 'a write over unread content').toBe('CONTENT_LOSS')
  expect(await scratch.read('cart.js')).toBe(cart)
  expect(verdicts((await play(read('cart.js'), overwrite)).calls), 'the same after a read').toEqual(['ran', 'ran'])
  expect(await scratch.read('cart.js')).toBe('export const total = 0\n')

  const asAdvised = ({ messages }) => pwsh(/run `(.+)` with pwsh/.exec(messages.at(-1).text)[1])
  await play(pwsh("Clear-Content -LiteralPath 'tax.js'"), asAdvised)
  expect(await scratch.read('tax.js'), 'an emptied file, restored as advised').toBe(sourceFile('tax', 100))

  const { calls, requests } = await play(pwsh('Get-Content tax.js; exit 3'), use('offload_context', { keep_last: 0 }))
  expect(calls[0].result).toContain('tax50(')
  expect(requests.at(-1).text).toMatch(/^- pwsh\(command=Get-Content tax\.js.*\) exit 3, id /m)
  expect(requests.at(-1).text).not.toContain('tax50(')
})
