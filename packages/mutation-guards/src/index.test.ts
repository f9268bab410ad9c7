import { bash, edit, read, refusalOf, use, write } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import { FRESH, heredoc, lines, OLD, peek, start } from '../test/setup.ts'

const patch = (body) => use('apply_patch', { input: `*** Begin Patch\n${body}\n*** End Patch` })

describe('content loss is refused', () => {
  const replace = (bench, new_str) =>
    use('str_replace_editor', { command: 'str_replace', path: `${bench.cwd}/app.ts`, old_str: lines(10, 19), new_str })

  it.each([
    [
      'an omission comment',
      () => [read('app.ts'), write('app.ts', `${lines(1, 20)}// ... rest unchanged ...\n`)],
      '21-300',
    ],
    [
      'a bare ellipsis in the middle',
      () => [read('app.ts'), write('app.ts', `${lines(1, 9)}// ...\n${lines(20, 300)}`)],
      '10-19',
    ],
    [
      'an omission comment in an edit',
      () => [read('app.ts'), edit('app.ts', lines(10, 19), '// 其余代码不变\n')],
      '10-19',
    ],
    ['the same in the other editor', (bench) => [read('app.ts'), replace(bench, '// rest unchanged\n')], '10-19'],
    [
      "the host's footer",
      () => [peek, write('app.ts', `${lines(1, 5)}(Showing lines 1-5 of 300. Use offset=6 to continue.)`)],
      '6-300',
    ],
    ['lines never read', () => [peek, write('app.ts', FRESH)], '6-300'],
    ['lines that are read only in the same step', () => [[read('app.ts'), write('app.ts', FRESH)]], '1-300'],
    ['a heredoc', () => [heredoc('cat > app.ts')], '1-300'],
    ['a heredoc through tee, after a cd', () => [heredoc('mkdir -p sub && cd sub && tee app.ts')], '1-300'],
    ['a heredoc beside an error log', () => [heredoc('cat 2>errors.log >app.ts')], '1-300'],
    [
      'a heredoc that reports how it went',
      () => [bash(`cat > app.ts <<'END' && echo ok || echo no\n${FRESH}END`)],
      '1-300',
    ],
    ['an echo', () => [bash('echo moved > app.ts')], '1-300'],
    ['a heredoc by way of a temporary file', () => [bash(`cat > t <<'END'\n${FRESH}END\nmv t app.ts`)], '1-300'],
    [
      'an omission after the file is removed',
      () => [heredoc('rm app.ts; cat > app.ts', `${lines(1, 9)}// ...\n`)],
      '10-300',
    ],
    ['an empty write', () => [read('app.ts'), write('app.ts', '')], '1-300'],
    ['a patch that adds the file anew', () => [patch('*** Add File: app.ts\n+let a')], '1-300'],
  ])('%s', async (_title, moves, range) => {
    const { bench, chat } = await start()
    const calls = await chat.play(...moves(bench))
    expect(refusalOf(calls.at(-1))).toMatchObject({
      code: 'CONTENT_LOSS',
      message: expect.stringContaining(`within ${range})`),
    })
    expect([bench.get('app.ts'), bench.get('sub/app.ts')]).toEqual([OLD, OLD])
  })

  it('lines that a compaction has taken out of view', async () => {
    const { bench, chat } = await start()
    await bench.use('compaction-tool-result-pruner')
    await chat.turn(function* () {
      yield read('app.ts')
      bench.ctx.toolResultPruner.pruneSession(chat.agent.session)
      expect(refusalOf(yield write('app.ts', FRESH))).toMatchObject({ code: 'CONTENT_LOSS', retryable: true })
    })
  })

  it('an omission comment in a file that the model has just created', async () => {
    const { chat } = await start()
    const calls = await chat.play(write('new.ts', OLD), write('new.ts', `${lines(1, 9)}// rest unchanged\n`))
    expect(refusalOf(calls[1]).code).toBe('CONTENT_LOSS')
  })

  it('what someone else has added to notes of this turn', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      yield write('notes.md', FRESH)
      bench.put('notes.md', FRESH + OLD)
      expect(refusalOf(yield write('notes.md', `${FRESH}more\n`)).message).toContain('within 31-330')
    })
  })
})

describe('no loss', () => {
  it.each([
    ['after a read', [read('app.ts'), write('app.ts', FRESH)]],
    ["after a command's output", [peek, bash('cat -n app.ts'), write('app.ts', FRESH)]],
    ['after a search with context', [peek, bash('grep -Hn -C 300 old9 app.ts'), write('app.ts', FRESH)]],
    [
      'in a heredoc that a later command completes',
      [bash("cat > app.ts <<'END'\n// head\nEND\ncat sub/app.ts >> app.ts")],
    ],
    ['after a search', [peek, bash('grep -Hn old app.ts'), write('app.ts', FRESH)]],
    [
      'after an edit of every line',
      [
        read('app.ts'),
        use('edit', { file_path: 'app.ts', old_string: 'amount', new_string: 'sum', replace_all: true }),
        write('app.ts', FRESH),
      ],
    ],
    ['after deleting the file', [bash('rm app.ts'), write('app.ts', FRESH)]],
    ['deleting it in the same command', [heredoc('rm app.ts && cat > app.ts')]],
    ['of a few unseen lines', [peek, write('app.ts', lines(1, 290))]],
    ['in a change of line endings and BOM', [peek, write('app.ts', `\uFEFF${OLD.replaceAll('\n', '\r\n')}`)]],
    [
      'in a comment where nothing went missing',
      [read('app.ts'), write('app.ts', `// rest unchanged\n${lines(1, 200)}`)],
    ],
    ['in appending', [heredoc('cat >> app.ts')]],
  ])('%s', async (_title, moves) => {
    const { bench, chat } = await start()
    expect((await chat.play(...moves)).filter(refusalOf)).toEqual([])
    expect(bench.get('app.ts')).not.toBe(OLD)
  })

  it.each([
    ['a new file with such a comment', () => [write('f', '// ... rest unchanged\n')]],
    [
      'a marker that was there before',
      (bench) =>
        bench.put('f', 'a\n(End of file - total 2 lines)\n') ?? [
          read('f'),
          write('f', 'b\n(End of file - total 2 lines)\n'),
        ],
    ],
    [
      'long lines that the read cut short',
      (bench) => bench.put('f', lines(1, 22).replaceAll('\n', `${'y'.repeat(2100)}\n`)) ?? [read('f'), write('f', 'x')],
    ],
    ['a binary file', (bench) => bench.put('f', Buffer.from(`\0${OLD}`)) ?? [heredoc('cat > f')]],
    ['a heredoc that will not run', () => [heredoc('[ -f app.ts ] || cat > app.ts'), heredoc('touch f; cat > f')]],
  ])('in %s', async (_title, moves) => {
    const { bench, chat } = await start()
    expect((await chat.play(...moves(bench))).filter(refusalOf)).toEqual([])
    expect(bench.get('f').length).toBeLessThan(3000)
  })

  it('of lines that the user has attached', async () => {
    const { bench, chat } = await start()
    await chat.turn(function* () {
      yield heredoc('cat > app.ts')
    }, `Replace this:\n${OLD}`)
    expect(bench.get('app.ts')).toBe(FRESH)
  })
})

describe('a large write that mostly repeats the file', () => {
  const tweak = (n) => write('app.ts', OLD.replace('old7(', `renamed${n}(`))
  const reminders = (chat) => chat.last.text.split('use edit to change').length - 1

  it('runs, with one reminder in each turn', async () => {
    const { bench, chat } = await start()
    await chat.play(read('app.ts'), tweak(1), tweak(2))
    expect([reminders(chat), bench.get('app.ts')]).toEqual([1, tweak(2).args.content])
    await chat.play(tweak(3))
    expect(reminders(chat)).toBe(2)
  })

  it('gets no reminder in a file of this turn, or when the write fails', async () => {
    const { chat } = await start()
    const again = (file) => write(file, OLD.replace('old7(', 'renamed('))
    await chat.play(write('new.ts', OLD), again('new.ts'), bash('cp app.ts b.ts'), read('b.ts'), again('b.ts'))
    await chat.play(bash('cat app.ts'), tweak(1))
    expect(reminders(chat)).toBe(0)
  })

  it('is refused under enforce, unless no edit would do', async () => {
    const { chat } = await start({ mode: 'enforce' })
    const sorted = OLD.split('\n').reverse().join('\n')
    const others = [OLD.replaceAll('\n', '\r\n'), sorted, sorted.replaceAll('export', '  export'), lines(1, 150)]
    const calls = await chat.play(read('app.ts'), tweak(1), ...others.map((text) => write('app.ts', text)))
    expect(calls.map((call) => refusalOf(call)?.code).filter(Boolean)).toEqual(['FILE_REWRITE'])
  })
})

it.each([
  [{ contentLoss: 'observe' }, [expect.stringContaining('not in your context'), expect.stringContaining('/lean undo')]],
  [{ contentLoss: 'off' }, []],
  [{ mode: 'off' }, []],
])('lets a destructive write run with %j', async (policy, notices) => {
  const { bench, chat } = await start(policy)
  await chat.play(peek, write('app.ts', FRESH))
  expect([bench.get('app.ts'), chat.notices]).toEqual([FRESH, notices])
})
