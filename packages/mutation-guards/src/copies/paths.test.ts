import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Bench, bash } from '@dsh-lean-loop/testkit'
import { expect, it, vi } from 'vitest'
import { OLD, scratchFolder } from '../../test/setup.ts'
import plugin from '../index.ts'
import { copiesFolders } from './paths.ts'

vi.mock('./paths.ts', { spy: true })

it("keeps copies outside a workspace that holds DSH's home", async () => {
  const bench = await Bench.forTest()
  const [usual, spare] = [join(bench.cwd, '.dsh', 'copies'), join(scratchFolder(), 'spare')]
  vi.mocked(copiesFolders).mockReturnValue([usual, spare])
  await bench.ctx.plugin(plugin)
  bench.put('app.ts', OLD)
  const chat = await bench.chat()

  await chat.play(bash(': > app.ts'))
  expect([chat.notices, existsSync(usual)]).toEqual([[expect.stringContaining(spare)], false])
  await chat.command('/lean undo')
  expect(bench.get('app.ts')).toBe(OLD)
})
