import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { bash, edit, read } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import { FRESH, heredoc, lines, OLD, scratchFolder, start } from '../../test/setup.ts'
import plugin from '../index.ts'

const EMPTY = 'sort app.ts > app.ts'
const NODE = `'${process.execPath}'`
const GIT = 'git -c user.name=a -c user.email=a@example.com'
const copiesIn = (folder) => (existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.copy')) : [])
const undo = async (chat, path = '') => (await chat.command(`/lean undo ${path}`.trim())).text

describe('a command that empties or guts a file', () => {
  it.each([
    EMPTY,
    ': > app.ts',
    "sed -n -i '1,5p' *.ts",
    'cp fresh.txt app.ts',
    'cd sub && mv ../fresh.txt ../app.ts',
    'for f in app.ts; do head -1 fresh.txt > "$f"; done',
    `${NODE} -e "fs.openSync('app.ts', 'w'); throw 1"`,
    `${NODE} <<'END'\nrequire('fs').writeFileSync("app.ts", 'x')\nEND`,
    `${NODE} fix.cjs`,
    `cat > job.sh <<'END'\nhead -1 fresh.txt > app.ts\nEND\nsh job.sh`,
    "sed -i '201,$d' app.ts; false",
    '[ -f app.ts ] && echo gone > app.ts',
    'truncate -s 0 {app,other}.ts',
  ])('%s: the model is told how to restore it, and that works', async (command) => {
    const { bench, chat } = await start()
    bench.put('fresh.txt', FRESH)
    bench.put('fix.cjs', "require('fs').truncateSync('app.ts')")
    await chat.turn(function* () {
      yield bash(command)
      expect(bench.get('app.ts')).not.toBe(OLD)
      expect(chat.notices).toEqual([expect.stringMatching(/^"app\.ts" was (emptied|gutted)/)])
      yield bash(/`(.*)`/.exec(chat.notices[0])[1])
      expect(chat.notices).toEqual([])
    })
    expect(bench.get('app.ts')).toBe(OLD)
  })

  it.each([
    ['at the end of a long script', `${OLD.replace(/.*?(old\d+).*/g, 'echo $1 >> log')}sort sub/app.ts > sub/app.ts`],
    ['in parts', `${NODE} -e "fs.truncateSync(path.join('sub', 'app.ts'))"`],
  ])('is noticed when it names the file %s', async (_title, command) => {
    const { chat } = await start()
    await chat.play(bash(command))
    expect(await undo(chat)).toBe('Restored sub/app.ts.')
  })

  it.each(['git checkout -- .', 'git restore sub', 'git -C sub checkout app.ts', 'git reset -q --hard'])(
    '%s, over what the model has changed',
    async (command) => {
      const { bench, chat } = await start()
      await chat.play(bash(`git init -q && git add . && ${GIT} commit -qm first`))
      await chat.play(read('sub/app.ts'), edit('sub/app.ts', lines(1, 1), FRESH), bash(command))
      expect([await undo(chat), bench.get('sub/app.ts')]).toEqual(['Restored sub/app.ts.', FRESH + lines(2, 300)])
    },
  )

  it('text over a file that was none', async () => {
    const { bench, chat } = await start()
    bench.put('app.ts', `\0${OLD}`)
    await chat.play(heredoc('cat > app.ts'))
    expect([await undo(chat), bench.get('app.ts')]).toEqual(['Restored app.ts.', `\0${OLD}`])
  })

  it('git checkout, over work that was never committed', async () => {
    const { bench, chat } = await start()
    await chat.play(bash(`git init -q && git add . && ${GIT} commit -qm first`))
    bench.put('app.ts', OLD + FRESH)
    await chat.play(bash('git checkout -- app.ts'))
    expect(chat.notices).toEqual([expect.stringContaining('"app.ts" was replaced')])
    await undo(chat)
    expect(bench.get('app.ts')).toBe(OLD + FRESH)
  })

  it('keeps its name as text, in the notice and in the command', async () => {
    const { bench, chat } = await start()
    const name = "笔记 it's $(touch x).md"
    bench.put(name, OLD)
    await chat.turn(function* () {
      yield bash(String.raw`truncate -s 0 '笔记 it'\''s $(touch x).md'`)
      yield bash(/`(.*)`/.exec(chat.notices[0])[1])
    })
    expect([bench.get(name), bench.get('x')]).toEqual([OLD, undefined])
  })

  it('still gets a copy after /lean off, in silence', async () => {
    const { bench, chat } = await start()
    await chat.command('/lean off')
    await chat.play(bash('echo gone > app.ts'))
    expect([chat.notices, bench.get('app.ts'), await undo(chat), bench.get('app.ts')]).toEqual([
      [],
      'gone\n',
      'Restored app.ts.',
      OLD,
    ])
  })

  it('is noticed in a file too large to copy', async () => {
    const { bench, chat } = await start()
    bench.put('app.ts', Buffer.alloc(9 * 2 ** 20, 'line\n'))
    await chat.play(bash(': > app.ts'))
    expect(chat.notices).toEqual([expect.stringMatching(/was emptied.*No copy could be saved/)])
  })

  it('runs all the same when no copy can be written', async () => {
    const { bench, chat, copies } = await start()
    writeFileSync(dirname(copies), 'in the way')
    await chat.play(bash(EMPTY))
    expect([bench.get('app.ts'), chat.notices]).toEqual(['', [expect.stringContaining('No copy could be saved')]])
  })
})

describe('no notice', () => {
  it.each([
    ['a deletion', 'rm app.ts'],
    ['a move', 'mv app.ts b.ts'],
    ['an edit by way of another file', 'sed s/amount/total/ app.ts > t && mv t app.ts'],
    ['a search and replace', "sed -i 's/amount/total/g' app.ts"],
  ])('after %s, whose copy is restored by name', async (_title, command) => {
    const { bench, chat } = await start()
    await chat.play(bash(command))
    expect([chat.notices, await undo(chat)]).toEqual([[], expect.stringMatching(/^Nothing to undo\..* app\.ts\./)])
    expect([await undo(chat, '"./app.ts"'), bench.get('app.ts')]).toEqual(['Restored app.ts.', OLD])
  })

  it("when a command's own output gets shorter", async () => {
    const { chat } = await start()
    await chat.play(
      bash('seq 1000 2000 > out.log'),
      bash('seq 500 | tee out.log'),
      bash('echo again > out.log; seq 100 >> out.log'),
      bash('seq 3 > out.log; tail out.log'),
    )
    expect(chat.last.text).not.toContain('A copy is kept')
  })

  it.each([
    ['appending', [bash('seq 9 >> app.ts')]],
    ['a small change', [bash("sed -i '1,3d' app.ts")]],
    ['sorting', [bash('sort -o app.ts app.ts')]],
    ['a heredoc over lines in view', [read('app.ts'), heredoc('cat > app.ts', lines(1, 3))]],
    ['words that are no plain files', [bash('mkfifo pipe'), bash("touch sub pipe /dev/null '' app.ts/x '*[' || true")]],
  ])('and no copy after %s', async (_title, moves) => {
    const { chat, copies } = await start()
    await chat.play(...moves)
    expect([chat.notices, copiesIn(copies)]).toEqual([[], []])
  })
})

describe('no copy is kept', () => {
  it('of a credential file, also behind a link', async () => {
    const { bench, chat, copies } = await start()
    bench.put('.env.local', OLD)
    symlinkSync('.env.local', join(bench.cwd, 'settings'))
    await chat.play(bash(': > settings'))
    expect([chat.notices, copiesIn(copies)]).toEqual([[expect.stringContaining('credential file')], []])
  })

  it.each(['shred -u app.ts', 'shred app.ts; rm app.ts', 'echo app.ts | xargs shred -u', 'sh wipe.sh app.ts'])(
    'after %s',
    async (command) => {
      const { bench, chat, copies } = await start()
      bench.put('wipe.sh', 'shred -u "$1"')
      await chat.play(bash(command))
      expect([chat.notices, copiesIn(copies)]).toEqual([[], []])
    },
  )

  it('from before a shred either', async () => {
    const { chat, copies } = await start()
    await chat.play(bash(EMPTY), bash('shred -u app.ts'))
    expect(copiesIn(copies)).toEqual([])
  })
})

describe('/lean undo', () => {
  it('restores bytes and mode after a restart, from a copy that only the user can read', async () => {
    const { bench, chat, copies, mount } = await start()
    const [file, bytes] = [
      join(bench.cwd, 'app.ts'),
      Buffer.from(`\xef\xbb\xbf\xe9${OLD.replaceAll('\n', '\r\n')}`, 'latin1'),
    ]
    bench.put('app.ts', bytes)
    chmodSync(file, 0o754)
    await chat.play(bash(`${EMPTY}; chmod 600 app.ts`))
    const modes = [copies, join(copies, copiesIn(copies)[0])].map((path) => statSync(path).mode & 0o777)
    expect(modes).toEqual([0o700, 0o600])

    await mount.dispose()
    await bench.ctx.plugin(plugin)
    await undo(chat)
    expect([readFileSync(file), statSync(file).mode & 0o777, readdirSync(bench.cwd)]).toEqual([
      bytes,
      0o754,
      ['app.ts', 'sub'],
    ])
  })

  it('goes one further back each time, and only in its own session', async () => {
    const { bench, chat } = await start()
    await chat.play(bash("sed -i '101,$d' app.ts"), bash(EMPTY))
    expect(await undo(await bench.chat())).toBe('Nothing to undo.')
    for (const text of [lines(1, 100), OLD]) {
      await undo(chat)
      expect(bench.get('app.ts')).toBe(text)
    }
    expect(await chat.command('/lean undo app.ts')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('no copy of app.ts'),
    })
  })

  it('restores what a subagent has destroyed, but not what a fork has', async () => {
    const { bench, chat } = await start()
    const childOf = (origin) => bench.chat({ meta: { parentSession: chat.agent.session.id, origin } })
    await (await childOf('subagent')).play(bash(EMPTY))
    await (await childOf(undefined)).play(bash(': > sub/app.ts'))
    expect([await undo(chat), await undo(chat)]).toEqual(['Restored app.ts.', 'Nothing to undo.'])
  })

  it('never overwrites what was written since, and says where the copy is', async () => {
    const { bench, chat } = await start()
    await chat.play(bash(EMPTY))
    bench.put('app.ts', 'A new start.\n')
    const [, copy] = /written since.*The copy is (.+)$/.exec(await undo(chat))
    expect([bench.get('app.ts'), readFileSync(copy, 'utf8')]).toEqual(['A new start.\n', OLD])
  })

  it('makes the folder again, but follows no link that has taken its place', async () => {
    const { bench, chat } = await start()
    const elsewhere = scratchFolder()
    await chat.play(bash(`rm sub/app.ts && rmdir sub && ln -s ${elsewhere} sub`))
    await undo(chat, 'sub/app.ts')
    expect(readdirSync(elsewhere)).toEqual([])
    rmSync(join(bench.cwd, 'sub'))
    await undo(chat, 'sub/app.ts')
    expect(bench.get('sub/app.ts')).toBe(OLD)
  })
})
