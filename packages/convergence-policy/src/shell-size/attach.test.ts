import { Bench, bash, refusalOf, SHELL, write } from '@dsh-lean-loop/testkit'
import { expect, it } from 'vitest'
import plugin from '../index.ts'

const LONG = `echo ${'中'.repeat(1400)} > wide.txt`
const INLINE = `sh -c "${':;'.repeat(300)} echo ran"`
const half = (n) => `echo ${String(n).repeat(70_000)} >> huge.txt`
const HUGE = `${half(1)}\n${half(2)}`

async function start(runtimePolicy = {}, options = {}) {
  const bench = await Bench.forTest(options)
  await bench.ctx.plugin(plugin, { runtimePolicy })
  return { bench, chat: await bench.chat() }
}

const codes = (calls) => calls.map((call) => refusalOf(call)?.code)

it('by default runs long commands, and advises once in a session', async () => {
  const { bench, chat } = await start()
  await chat.play([bash(LONG), bash(INLINE)])
  await chat.play(bash(INLINE))
  expect(codes(chat.calls)).toEqual([undefined, undefined, undefined])
  expect(bench.get('wide.txt')).toContain('中')
  expect(chat.last.text.match(/Next time, save/g)).toHaveLength(1)
})

it.each([
  [{ shellSize: 'enforce' }, 'SHELL_PAYLOAD_TOO_LARGE'],
  [{ maxShellCommandBytes: 4096 }, 'SHELL_PAYLOAD_TOO_LARGE'],
  [{ maxInlineScriptBytes: 512 }, 'SHELL_PAYLOAD_TOO_LARGE'],
  [{ maxShellCommandBytes: 4096, shellSize: 'observe' }, undefined],
  [{ shellSize: 'enforce', mode: 'observe' }, undefined],
])('with %j, answers both limits with %s', async (policy, code) => {
  const { chat } = await start(policy)
  expect(codes(await chat.play(bash(LONG), bash(INLINE)))).toEqual([code, code])
})

it('names a way on that works', async () => {
  const { bench, chat } = await start({ shellSize: 'enforce' })
  const [refused] = await chat.play(bash(LONG), write('job.sh', LONG), bash('bash job.sh'))
  expect(refusalOf(refused).nextAction).toMatch(/with write; .* run it by its path/)
  expect(bench.get('wide.txt')).toContain('中')
})

it('points to the retry tool where the agent has it', async () => {
  const { bench, chat } = await start({ shellSize: 'enforce' })
  bench.tool('retry_failed_write', () => 'saved')
  const [refused] = await chat.play(bash(LONG))
  expect(refusalOf(refused).nextAction).toContain(`retry_failed_write({"call_id":"${refused.id}"`)
})

it('exempts an agent with no file tool, and one in a read-only sandbox', async () => {
  const bare = await start({ shellSize: 'enforce' }, { packages: SHELL })
  const readOnly = await start({ shellSize: 'enforce' })
  readOnly.bench.ctx.provide('sandboxPolicy', { resolve: () => ({ mode: 'read-only' }) })
  for (const { chat } of [bare, readOnly]) {
    expect(codes(await chat.play(bash(LONG), bash(INLINE)))).toEqual([undefined, undefined])
    expect(chat.last.text).not.toContain('Next time')
  }
})

it.runIf(process.platform === 'linux')('refuses what the system cannot start, and the parts then run', async () => {
  const { bench, chat } = await start({}, { packages: SHELL })
  const [refused] = await chat.play(bash(HUGE), bash(half(1)), bash(half(2)))
  expect(refusalOf(refused).nextAction).toMatch(/^Split it/)
  expect(bench.get('huge.txt')).toHaveLength(140_002)
})
