import { Bench, edit, FILES, read, refusalOf, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import plugin from './index.ts'

const BIG = `\uFEFF${sourceFile('big', 200)}// 中文 😀\r\n`
const stray = (path = 'big.ts') => write(path, BIG, { justification: 'Save it.' })
const retry = ({ id }, more = {}) => use('retry_failed_write', { call_id: id, ...more })

async function start(config = {}, packages = FILES) {
  const bench = await Bench.forTest({ packages })
  await bench.ctx.plugin(plugin, config)
  return { bench, chat: await bench.chat() }
}

/** Has the host fail calls that `matches` picks, before they run. */
function deny(bench, matches, reason) {
  return bench.ctx.on('tools/pre-execute', async (exec, next) => (matches(exec) ? { kind: 'deny', reason } : next()))
}

describe('a large write that failed before it had any effect', () => {
  it('is redone by reference, byte for byte, and only when the model asks', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      const failed = yield stray()
      expect(chat.notices).toEqual([expect.stringContaining(`retry_failed_write({"call_id":"${failed.id}"})`)])
      expect(bench.get('big.ts')).toBeUndefined()
      yield retry(failed)
      expect(refusalOf(yield retry(failed)).code).toBe('RECOVERY_UNAVAILABLE')
    })
    expect(bench.get('big.ts')).toBe(BIG)
    expect((await chat.command('/lean')).text).toContain(`${Buffer.byteLength(BIG).toLocaleString('en-US')} bytes`)
  })

  it.each([
    'invalid justification: expected a non-empty sentence',
    'sandbox escalation to "workspace-write" is not strictly wider than this call\'s current "danger-full-access" mode',
  ])('loses both escalation fields after: %s', async (reason) => {
    const { bench, chat } = await start()
    deny(bench, (exec) => 'sandbox_permissions' in exec.arguments, reason)
    await chat.turn(function* () {
      yield retry(yield write('big.ts', BIG, { sandbox_permissions: 'workspace-write', justification: ' ' }))
    })
    expect(bench.get('big.ts')).toBe(BIG)
  })

  it.each([write('a.ts', BIG), edit('a.ts', 'old\n', BIG), stray('a.ts')])(
    'keeps its try while the file is unread: %#',
    async (change) => {
      const { bench, chat } = await start()
      bench.put('a.ts', 'old\n')
      await chat.turn(function* () {
        const failed = yield change
        for (let i = 0; i < 2; i++) expect((yield retry(failed)).result).toContain('read the file')
        yield read('a.ts')
        yield retry(failed)
      })
      expect(bench.get('a.ts')).toContain('big200(')
    },
  )

  it.each([FILES, ['tool-fs']])(
    'never overwrites a change that the model has not seen, with %j',
    async (...packages) => {
      const { bench, chat } = await start({}, packages)
      bench.put('a.ts', 'one\ntwo\n')
      await chat.turn(function* () {
        yield read('a.ts')
        const failed = yield stray('a.ts')
        bench.put('a.ts', 'one\ntwo\nadded by the user\n')
        expect(refusalOf(yield retry(failed)).code).toBe('CONTENT_LOSS')
        yield read('a.ts', { limit: 1 })
        expect(refusalOf(yield retry(failed)).code).toBe('CONTENT_LOSS')
        expect(bench.get('a.ts')).toContain('added by the user')
        yield read('a.ts')
        yield retry(failed)
      })
      expect(bench.get('a.ts')).toBe(BIG)
    },
  )

  it("meets the host's hooks, and spends its tries on their denials", async () => {
    const { bench, chat } = await start({ runtimePolicy: { recoveryAttemptLimit: 2 } })
    await chat.turn(function* () {
      const failed = yield stray()
      deny(bench, ({ name }) => name === 'write', 'not here')
      for (let i = 0; i < 2; i++) expect((yield retry(failed)).result).toBe('Error: not here')
      expect(refusalOf(yield retry(failed)).code).toBe('RECOVERY_UNAVAILABLE')
    })
    expect(bench.get('big.ts')).toBeUndefined()
  })

  it('goes only to its own path', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      const failed = yield stray()
      expect((yield retry(failed, { file_path: 'other.ts' })).result).toContain('original path')
      yield retry(failed)
    })
    expect([bench.get('big.ts'), bench.get('other.ts')]).toEqual([BIG, undefined])
  })
})

describe('references', () => {
  it('can be open side by side, also under one reused call id', async () => {
    const { bench, chat } = await start()
    await chat.play(
      ...['a.ts', 'b.ts'].map((path) => ({ ...stray(path), id: 'call_0' })),
      retry({ id: 'call_0' }),
      retry({ id: 'call_0#2' }),
    )
    expect(chat.last.text).toContain('"call_id":"call_0#2"')
    expect([bench.get('a.ts'), bench.get('b.ts')]).toEqual([BIG, BIG])
  })

  it('end with their turn, and belong to their agent', async () => {
    const { bench, chat } = await start()
    const other = await bench.chat()
    await chat.turn(async function* () {
      await other.play(retry(yield stray()))
    })
    await chat.play(retry(chat.calls[0]))
    expect([other.calls[0], chat.calls[1]].map((call) => refusalOf(call).code)).toEqual(
      Array(2).fill('RECOVERY_UNAVAILABLE'),
    )
  })

  it.each([100, 1024 * 1024 + 1])(
    'are not opened for %i bytes; one line names the argument to leave out',
    async (bytes) => {
      const { chat } = await start()
      await chat.play(write('a.txt', 'x'.repeat(bytes), { justification: 'Save it.' }))
      expect(chat.notices).toEqual(['The write call call_1 had no effect: send it again without justification.'])
    },
  )
})

describe('a refused shell command', () => {
  const TOO_LARGE = JSON.stringify({
    code: 'SHELL_PAYLOAD_TOO_LARGE',
    message: 'Long.',
    nextAction: 'Save it.',
    retryable: false,
  })
  const script = 'echo 你好\n'.repeat(500)

  it.each([
    ['bash', FILES, script],
    ['bash', ['tool-str-replace-editor'], script],
    ['pwsh', FILES, `\uFEFF${script}`],
  ])('of %s is saved with %j, Chinese text intact', async (shell, packages, saved) => {
    const { bench, chat } = await start({}, packages)
    deny(bench, ({ name }) => name === shell, TOO_LARGE)
    await chat.turn(function* () {
      const refused = yield use(shell, { command: script })
      expect((yield retry(refused)).result).toContain('file_path is required')
      expect((yield retry(refused, { file_path: 'job.ps1' })).result).toContain('It has not been run')
    })
    expect(bench.get('job.ps1')).toBe(saved)
  })

  it('is not offered to an agent with no file tool', async () => {
    const { bench, chat } = await start({}, [])
    deny(bench, () => true, TOO_LARGE)
    await chat.play(use('bash', { command: script }))
    expect(chat.notices).toEqual([])
  })
})
