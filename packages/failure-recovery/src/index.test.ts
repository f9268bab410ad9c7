import { definePlugin, section, UNREADABLE_CALL } from '@dsh-lean-loop/core'
import {
  Bench,
  bash,
  cutAfter,
  edit,
  FILES,
  read,
  refusalOf,
  SHELL,
  sourceFile,
  use,
  write,
} from '@dsh-lean-loop/testkit'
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

  it('is named in its notice, since that follows the results of the whole batch', async () => {
    const { chat } = await start()
    await chat.play([stray(), write('other.ts', 'fine')])
    expect(chat.notices).toEqual([expect.stringMatching(/^The write call call_1 had no effect/)])
  })

  it('is not offered if the arguments have another fault too', async () => {
    const { chat } = await start()
    await chat.play(use('write', { content: BIG, justification: null }))
    expect(chat.notices).toEqual([])
  })

  it('does not get past the read-before-write gate by an overwrite that no refusal offered', async () => {
    const { bench, chat } = await start()
    bench.put('a.ts', 'old\n')
    await chat.play(write('a.ts', BIG), retry({ id: 'call_1' }, { overwrite: true }))
    expect(bench.get('a.ts')).toBe('old\n')
  })

  it.each(['Patch applied.', 'Patch stopped after 1 of 2 operations.'])(
    'can be a patch, which is applied once when it ends in: %s',
    async (outcome) => {
      const { bench, chat } = await start({ runtimePolicy: { recoveryAttemptLimit: 2 } }, [])
      const input = `*** Begin Patch\n*** Add File: a.ts\n${BIG.replace(/^/gm, '+')}\n*** End Patch`
      const applied = []
      bench.tool('apply_patch', (args) => {
        if (!args.justification) return applied.push(args) && outcome
        throw new Error('invalid escalation: justification is only valid together with sandbox_permissions')
      })
      const again = retry({ id: 'call_1' })
      const calls = await chat.play(use('apply_patch', { input, justification: 'Add it.' }), again, again)
      expect([applied, refusalOf(calls[2]).code]).toEqual([[{ input }], 'RECOVERY_UNAVAILABLE'])
    },
  )

  it('goes only to its own path', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      const failed = yield stray()
      expect((yield retry(failed, { file_path: 'other.ts' })).result).toContain('original path')
      yield retry(failed, { file_path: null, overwrite: null })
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

  it('that are gone leave the original call, which works', async () => {
    const { bench, chat } = await start()
    const [refused] = await chat.play(retry({ id: 'nope' }), write('big.ts', BIG))
    expect([refusalOf(refused).nextAction, bench.get('big.ts')]).toEqual([
      expect.stringContaining('original call'),
      BIG,
    ])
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

  it('never takes the place of a file, runs as its result says, and is no saving', async () => {
    const bench = await Bench.forTest()
    await bench.ctx.plugin(plugin)
    const chat = await bench.chat()
    bench.put('job.sh', 'mine\n')
    bench.put('data/name.txt', 'found\n')
    deny(bench, (exec) => exec.arguments.command === 'cat name.txt', TOO_LARGE)
    await chat.turn(function* () {
      const refused = yield bash('cat name.txt', { workdir: 'data' })
      const taken = yield retry(refused, { file_path: 'job.sh' })
      const saved = yield retry(refused, { file_path: JSON.parse(/file_path (".*")/.exec(taken.result)[1]) })
      expect((yield use('bash', JSON.parse(/bash\((.*)\)$/.exec(saved.result)[1]))).result).toContain('found')
    })
    expect(bench.get('job.sh')).toBe('mine\n')
    expect((await chat.command('/lean')).text).toContain('cat name.txt — The refused command was saved as a script.')
  })

  it('of pwsh gets the ending without which PowerShell would not run it', async () => {
    const { bench, chat } = await start()
    deny(bench, ({ name }) => name === 'pwsh', TOO_LARGE)
    const [, saved] = await chat.play(use('pwsh', { command: 'dir' }), retry({ id: 'call_1' }, { file_path: "it's" }))
    expect(bench.get("it's.ps1")).toBe('dir')
    expect(saved.result).toContain(`pwsh({"command":"& '${bench.cwd}/it''s.ps1'"})`)
  })

  it('is saved as a patch that adds a file, where that is the only file tool', async () => {
    const { bench, chat } = await start({}, [])
    const patches = []
    bench.tool('apply_patch', ({ input }) => patches.push(input) && 'Patch applied.')
    deny(bench, ({ name }) => name === 'bash', TOO_LARGE)
    await chat.play(bash('cd a\nls\n'), retry({ id: 'call_1' }, { file_path: 'job.sh' }))
    expect(patches).toEqual(['*** Begin Patch\n*** Add File: job.sh\n+cd a\n+ls\n*** End Patch'])
  })

  it('is not offered to an agent with no file tool', async () => {
    const { bench, chat } = await start({}, [])
    deny(bench, () => true, TOO_LARGE)
    await chat.play(use('bash', { command: script }))
    expect(chat.notices).toEqual([])
  })
})

describe('a change that was refused for the content that it would lose', () => {
  /** Stands in for the guards, which are another plugin. */
  async function startGuarded(retryable = true) {
    const bench = await Bench.forTest()
    const refusal = { code: 'CONTENT_LOSS', message: 'Lost.', nextAction: 'Read it.', retryable }
    const setup = (hooks) =>
      hooks.beforeCall((call) =>
        ['write', 'bash'].includes(call.name) && !call.overwrite ? { refusal, enforce: true } : undefined,
      )
    await bench.ctx.plugin(definePlugin({ name: 'guard', inject: ['tools'], Config: section({}), setup }))
    await bench.ctx.plugin(plugin)
    bench.put('a.ts', 'old\n')
    return { bench, chat: await bench.chat() }
  }

  it.each([
    write('a.ts', 'new\n'),
    write('a.ts', 'new\n', { justification: 'Replace it.' }),
    bash("cat > a.ts <<'END'\nnew\nEND"),
  ])('goes through with overwrite, whatever its size and though the file is unread: %#', async (change) => {
    const { bench, chat } = await startGuarded()
    await chat.turn(function* () {
      const again = yield retry(yield change)
      expect(refusalOf(again).code).toBe('CONTENT_LOSS')
      yield retry(again, { overwrite: true })
    })
    expect(bench.get('a.ts')).toBe('new\n')
    expect((await chat.command('/lean')).text).not.toContain('bytes')
  })

  it('does not overwrite what was added after the refusal, until that has been read', async () => {
    const { bench, chat } = await startGuarded()
    await chat.turn(function* () {
      const refused = yield write('a.ts', 'new\n')
      bench.put('a.ts', 'old\nadded by the user\n')
      expect(refusalOf(yield retry(refused, { overwrite: true })).nextAction).toContain('lines 2 of the file with read')
      yield read('a.ts', { offset: 2, limit: 1 })
      yield retry(refused, { overwrite: true })
    })
    expect(bench.get('a.ts')).toBe('new\n')
  })

  it('is not offered if no retry could make it right', async () => {
    const { chat } = await startGuarded(false)
    await chat.play(write('a.ts', '// ... rest unchanged\n'))
    expect(chat.notices).toEqual([])
  })
})

describe('a write that the output limit cut off', () => {
  const cut = (chars) => cutAfter(chars, write('big.ts', BIG))
  const offered = (chat) => use('retry_failed_write', JSON.parse(/write\((\{.*?\})\)/.exec(chat.notices.at(-1))[1]))

  /** The reply guard, which is another plugin, fails such a call in this way. */
  async function startCutting() {
    const { bench, chat } = await start({}, [...FILES, ...SHELL])
    deny(bench, (exec) => typeof exec.arguments === 'string', `${UNREADABLE_CALL.cut}: it did not run.`)
    return { bench, chat }
  }

  function restAfter({ result }) {
    const next = Number(/Go on from line (\d+)/.exec(result)[1])
    return BIG.split(/(?<=\n)/)
      .slice(next - 1)
      .join('')
  }

  it('is saved as far as it arrived, and finished by an edit at the ending that the result shows', async () => {
    const { bench, chat } = await startCutting()
    await chat.turn(function* () {
      yield cut(9000)
      const saved = yield offered(chat)
      const ending = saved.result.split('It now ends with:\n')[1]
      expect(BIG.startsWith(bench.get('big.ts')) && bench.get('big.ts').endsWith(ending)).toBe(true)
      yield edit('big.ts', ending, ending + restAfter(saved))
    })
    expect(bench.get('big.ts')).toContain(sourceFile('big', 200))
    expect((await chat.command('/lean')).text).toContain('The lines that arrived')
  })

  it('is saved beside a file that it would have replaced, and finished by joining files', async () => {
    const { bench, chat } = await startCutting()
    bench.put('big.ts', 'old\n')
    await chat.turn(function* () {
      const failed = yield cut(9000)
      const offer = offered(chat)
      expect((yield retry(failed, { file_path: 'big.ts' })).result).toContain('only as a new file')
      const saved = yield offer
      expect([saved.result, bench.get('big.ts')]).toEqual([
        expect.stringContaining('big.ts itself is untouched'),
        'old\n',
      ])
      yield write('rest', restAfter(saved))
      yield bash('cat rest >> big.part1.ts && mv big.part1.ts big.ts')
    })
    expect(bench.get('big.ts')).toBe(BIG)
  })

  it.each([20, 300])('is not worth an offer after %i characters', async (chars) => {
    const { chat } = await startCutting()
    await chat.play(cut(chars))
    expect(chat.notices).toEqual([])
  })
})
