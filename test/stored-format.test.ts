// stored-format/v1 holds what commit 6a7d667 wrote: one session in which every plugin acted, as each DSH release stored
// it, and the text of its last request. These files never change.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Bench, bash, refusalOf, sourceFile, use } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { captureStderr, EAGER, mountPlugins } from './support.ts'

const LOGS = [
  { format: 0, file: 'session.jsonl' },
  { format: 3, file: 'session.v3.jsonl' },
  { format: 4, file: 'session.v4.jsonl' },
]

const stored = (file) => readFileSync(new URL(`stored-format/v1/${file}`, import.meta.url), 'utf8')

async function resume({ format, file }, skip, config?) {
  const bench = await Bench.forTest({ packages: [] })
  skip((await bench.chat()).agent.session.header.version < format, 'this DSH is older than the log')
  const folder = join(bench.cwd, 'logs', `-${bench.cwd.replaceAll('/', '-')}--`, 'stored')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, file), stored(file).replaceAll('/workspace', bench.cwd))
  await bench.use('session-persistence-jsonl', { root: join(bench.cwd, 'logs'), compression: 'none' })
  bench.tool('say', ({ text }) => text)
  if (config) await mountPlugins(bench.ctx, config)
  return bench.chat({ id: 'stored', resume: true })
}

describe.for(LOGS)('a session of stored format 1, in $file', (log) => {
  it.for([
    ['with', {}],
    ['without', undefined],
  ])('opens whole %s the plugins', async ([, config], { skip }) => {
    const chat = await resume(log, skip, config)
    await chat.play('Still here.')
    expect(chat.ends).toEqual([{ kind: 'completed' }])
    const texts = chat.last.messages.map(({ text }) => text)
    expect(texts).toEqual(expect.arrayContaining(JSON.parse(stored('view.json'))))
  })

  it('keeps its report and its switch', async ({ skip }) => {
    const { text } = await (await resume(log, skip, {})).command('/lean')
    expect(text).toMatch(/7 calls refused, 1 call flagged, 1 turn stopped, 1 recovery/)
    expect(text).toContain('The rules are off')
  })

  it('can recall what was offloaded then, also after further flushes', async ({ skip }) => {
    const stderr = captureStderr()
    const chat = await resume(log, skip, { offload: EAGER })
    const says = [1, 2, 3].map((n) => ({ ...use('say', { text: `word ${n}` }), id: `new_${n}` }))
    const calls = await chat.play(...says, { ...use('recall_context', { call_id: 'call_4' }), id: 'new_4' })
    expect(calls.at(-1).result).toContain(sourceFile('订单', 25))
    expect(chat.last.text).not.toContain('no makefile found')
    expect(stderr).toEqual([])
  })
})

it('a config of that release loads, and its shell limits still refuse', async () => {
  const stderr = captureStderr()
  const { convergence, offload } = parse(stored('config.yml'))
  const bench = await Bench.forTest()
  await mountPlugins(bench.ctx, { policy: convergence, offload })
  const [call] = await (await bench.chat()).play(bash(`python3 -c "${'print(1);'.repeat(100)}"`))
  expect(refusalOf(call)?.code).toBe('SHELL_PAYLOAD_TOO_LARGE')
  expect(stderr).toEqual([])
})
