/** Each way on that a refusal names is followed to the letter. */
import recovery from '@dsh-lean-loop/failure-recovery'
import { bash, edit, FILES, read, refusalOf, SHELL, use, write } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import { FRESH, heredoc, lines, OLD, peek, start } from '../test/setup.ts'

const ABRIDGED = `// v2\n${lines(1, 9)}// ... rest unchanged\n`
const HUGE = 'a log line\n'.repeat(800_000)

/** The call that the advice spells out. */
const advisedRetry = (call) =>
  use('retry_failed_write', JSON.parse(/retry_failed_write\((\{.*?\})\)/.exec(refusalOf(call).nextAction)[1]))

describe('with retry_failed_write', () => {
  it.each([
    ['a write over lines never read', OLD, [peek, write('app.ts', FRESH)], FRESH],
    ['a write over a file never opened', OLD, [write('app.ts', FRESH)], FRESH],
    ['a heredoc', OLD, [heredoc('cat > app.ts')], FRESH],
    ['an empty write', OLD, [read('app.ts'), write('app.ts', '')], ''],
    ['a file that is not UTF-8', Buffer.from(`\xe9${OLD}`, 'latin1'), [heredoc('cat > app.ts')], FRESH],
  ])('%s goes through with overwrite, and can be undone', async (_title, before, moves, after) => {
    const { bench, chat } = await start()
    await bench.ctx.plugin(recovery)
    bench.put('app.ts', before)
    await chat.turn(function* () {
      for (const move of moves) yield move
      yield advisedRetry(chat.calls.at(-1))
    })
    expect(bench.get('app.ts')).toBe(after)
    expect((await chat.command('/lean')).text).toContain('/lean undo app.ts')
    expect((await chat.command('/lean undo')).text).toBe('Restored app.ts.')
    expect(bench.get('app.ts')).toBe(before.toString())
  })

  it('a file too large to compare is overwritten too, with no promise of a copy', async () => {
    const { bench, chat } = await start()
    await bench.ctx.plugin(recovery)
    bench.put('app.log', HUGE)
    await chat.turn(function* () {
      const refused = yield bash('echo start > app.log')
      expect(refusalOf(refused).nextAction).not.toContain('copy')
      yield advisedRetry(refused)
    })
    expect(bench.get('app.log')).toBe('start\n')
  })

  it('a stand-in is never offered an overwrite', async () => {
    const { bench, chat } = await start()
    await bench.ctx.plugin(recovery)
    const [call] = await chat.play(write('app.ts', ABRIDGED))
    expect(refusalOf(call)).toMatchObject({ retryable: false, nextAction: expect.not.stringContaining('overwrite') })
  })
})

describe('without it', () => {
  const replace = write('app.ts', FRESH)
  const oneLine = OLD.replaceAll('\n', ' ').repeat(2)

  it.each([
    {
      refused: [peek, replace],
      advice: 'View those lines with read, then redo the change.',
      followed: [read('app.ts', { offset: 6 }), replace],
      after: FRESH,
    },
    {
      before: oneLine,
      refused: [read('app.ts'), replace],
      advice: 'View those lines with bash, up to 20 KB at a time, then redo the change.',
      followed: [bash('head -c 20000 app.ts'), bash('tail -c +20001 app.ts'), replace],
      after: FRESH,
    },
    {
      before: Buffer.from(`\uFEFF${lines(1, 100)}`, 'utf16le'),
      refused: [heredoc('cat > app.ts')],
      advice: 'View those lines with bash, up to 20 KB at a time, then redo the change.',
      followed: [bash('cat app.ts'), heredoc('cat > app.ts')],
      after: FRESH,
    },
    {
      before: Buffer.from(`\uFEFF${lines(1, 100)}`, 'utf16le').swap16(),
      refused: [replace],
      advice:
        'The file is not UTF-8, so the file tools cannot read it. View those lines with bash, up to 20 KB at a time, then make the change with bash too.',
      followed: [bash('cat app.ts'), heredoc('cat > app.ts')],
      after: FRESH,
    },
    {
      refused: [read('app.ts'), write('app.ts', ABRIDGED)],
      advice: 'Use edit on only the lines that should change or go, and put no such line in their place.',
      followed: [edit('app.ts', lines(10, 300), '')],
      after: lines(1, 9),
    },
    {
      packages: SHELL,
      refused: [heredoc('cat > app.ts', ABRIDGED)],
      advice: 'View those lines with bash, then make the change with them written out in full.',
      followed: [bash('cat app.ts'), heredoc('cat > app.ts', `// v2\n${OLD}`)],
      after: `// v2\n${OLD}`,
    },
    {
      refused: [
        read('app.ts'),
        write(
          'app.ts',
          `// v2\n${OLD.split('\n')
            .map((line, i) => `${i + 1}: ${line}`)
            .join('\n')}`,
        ),
      ],
      advice: 'Make the change without the line numbers, using edit for only the lines that differ.',
      followed: [edit('app.ts', lines(1, 1), `// v2\n${lines(1, 1)}`)],
      after: `// v2\n${OLD}`,
    },
    {
      refused: [read('app.ts'), write('app.ts', '')],
      advice:
        "Make the change with the content that the file should hold. If it is meant to be empty, run `: > 'app.ts'` with bash.",
      followed: [bash(": > 'app.ts'")],
      after: '',
    },
    {
      packages: FILES,
      refused: [read('app.ts'), write('app.ts', '')],
      advice: 'Make the change with the content that the file should hold.',
      followed: [replace],
      after: FRESH,
    },
    {
      before: HUGE,
      refused: [replace],
      advice: 'Write to a new path instead.',
      followed: [write('new.ts', FRESH)],
      file: 'new.ts',
      after: FRESH,
    },
    {
      policy: { mode: 'enforce' },
      refused: [read('app.ts'), write('app.ts', OLD.replace('old7(', 'new7('))],
      advice: 'Use edit to change only the lines that differ.',
      followed: [edit('app.ts', 'old7(', 'new7(')],
      after: OLD.replace('old7(', 'new7('),
    },
  ])('$advice', async ({ policy, packages, before = OLD, refused, advice, followed, file = 'app.ts', after }) => {
    const { bench, chat } = await start(policy, packages)
    bench.put('app.ts', before)
    const calls = await chat.play(...refused, ...followed)
    expect(calls.flatMap((call) => refusalOf(call)?.nextAction ?? [])).toEqual([advice])
    expect(bench.get(file)).toBe(after)
  })
})

describe('with neither a reader nor a shell', () => {
  it.each([
    ['Write to a new path instead.', FRESH, 'new.ts', FRESH],
    ['Keep those lines, then make the change with them written out in full.', ABRIDGED, 'app.ts', `// v2\n${OLD}`],
  ])('%s', async (advice, content, path, followed) => {
    const { bench } = await start({}, ['tool-fs'])
    const chat = await bench.chat({ setup: (scope) => scope.tools.restrict({ allow: ['write'] }) })
    const calls = await chat.play(write('app.ts', content), write(path, followed))
    expect([calls.map((call) => refusalOf(call)?.nextAction), bench.get(path)]).toEqual([[advice, undefined], followed])
  })
})
