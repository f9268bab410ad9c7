import { ToolCall } from '@dsh-lean-loop/core'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Tracker } from './tracker.ts'

const LIMITS = { noProgressLimit: 2, maxIgnoredRefusals: 3 }
const FILE = { id: 'a', version: '1' }

/** A call, with what it gives if it runs. */
const move = (name, input, text, { status = 'ok', result = {}, ...facts } = {}) => ({
  call: new ToolCall('id', name, input),
  result: { text, status, needsRead: false, ...result },
  ...facts,
})
const shell = (command, text = '(no output)', more = {}) => move('bash', { command }, text, more)
const failing = (command, text = '1 failed', more = {}) => shell(command, text, { status: 'exit', ...more })
const edit = (old_string, new_string, more = {}) =>
  move('edit', { file_path: 'a', old_string, new_string }, 'Updated.', more)
const failedEdit = (old) => edit(old, 'x', { status: 'failed', result: { mismatch: true }, file: FILE })
const lines = (first, last, more = {}) =>
  shell(`sed -n '${first},${last}p' a`, `lines ${first}-${last}`, { file: FILE, ...more })
const times = (count, moves) => Array.from({ length: count }, (_, i) => moves(i)).flat()
const grep = (pattern, text) => move('grep', { pattern }, text)
const WAIT = shell('sleep 2', '(no output)', { millis: 2000 })
const TEST = failing('npm test')

function attempt(tracker, step, { busy = false, visibility = 'full', millis = 10, nested = [], ...made }) {
  const refused = tracker.refuse({ ...made, hasBackgroundWork: () => busy })
  return {
    refused,
    finding: refused ? undefined : tracker.record({ ...made, step, millis, nested, visibility: () => visibility }),
  }
}

/** One letter for each step: `.` ran in silence, `n` ran with a notice, `R` was refused. `!` is the stop. */
function play(moves, limits = {}) {
  const tracker = new Tracker({ ...LIMITS, ...limits })
  let trace = ''
  for (const [step, each] of moves.entries()) {
    if (each.type) {
      tracker.observe(each)
      continue
    }
    const { refused, finding } = attempt(tracker, step, each)
    trace += refused ? 'R' : finding ? 'n' : '.'
    if (tracker.endStep({ enforced: true }) === 'stop') return `${trace}!`
  }
  return trace
}

const again = (made, count = 16) => play(times(count, () => made))

describe('a call that is certain is refused', () => {
  it.each([
    ['an empty command', shell(':')],
    ['a malformed call', move('read', { path: 1 }, 'invalid', { status: 'failed', result: { malformed: true } })],
    ['literal text', shell('echo hi', 'hi')],
    ['a read of an unchanged file', lines(1, 9)],
    ['a failing edit of an unchanged file', failedEdit('gone')],
    ['a quick local failure', TEST],
  ])('%s', (_title, made) => expect(again(made)).toBe('..RRRR!'))

  it('a run of calls that print different text', () => {
    expect(play(times(12, (i) => shell(`echo step ${i}`, `step ${i}`)))).toBe('......RRRR!')
  })

  it('a further lap over lines in view', () => {
    expect(play([lines(1, 50), lines(51, 99), lines(10, 60), lines(20, 70), lines(30, 80), lines(90, 120)])).toBe(
      '....R.',
    )
  })

  it('a command that worked once and has failed ever since', () => {
    expect(play([shell('mkdir a'), ...times(12, () => failing('mkdir a', 'File exists'))])).toBe('...nnnRRR!')
  })

  it('but not a read after an edit has missed its text', () => {
    expect(play([lines(1, 9), lines(1, 9), failedEdit('x'), lines(1, 9), failedEdit('x'), lines(1, 9)])).toBe('...n.R')
  })

  it('laps through the shell that ask for more lines than the file has', () => {
    const page = (first) =>
      shell(`sed -n '${first},${first + 3}p' a`, 'x\n'.repeat(Math.min(4, 9 - first)), { file: FILE })
    expect(play([1, 5, 2, 6, 3, 7, 4, 8].map(page))).toBe('....RRRR!')
  })

  it('a malformed call that is reworded, unless its wording was the fault', () => {
    const malformed = (error) => (i) =>
      move('bash', { command: 1, description: i }, error, { status: 'failed', result: { malformed: true } })
    expect(play(times(3, malformed('"command" must be a string')))).toBe('..R')
    expect(play(times(3, malformed('"description" must be a string')))).toBe('..n')
  })

  it('an empty command, whatever changes between', () => {
    expect(play(times(3, (i) => [edit(i, i + 1), shell(':')]))).toBe('.....R')
  })
})

describe('a call that only looks or fails runs, with a notice each time', () => {
  it.each([
    ['a search', grep('x', 'a:1: x')],
    ['git status', shell('git status', 'clean')],
    ['a request', failing('curl -f api.test', '503')],
    ['a script whose error is about a connection', failing('./health', 'Connection refused')],
    ['a failure while a job is running', { ...TEST, busy: true }],
    ['a failure that only the output reports', shell('npm test | tail', '1 failed')],
    ['a look whose result was folded', lines(1, 9, { visibility: 'folded' })],
    ['a listing by echo', shell('echo *.log', '*.log')],
    ['a wait that ends at once', move('job_output', { job_id: 'a', wait: true }, 'completed')],
    ['a token sleep before a look', shell('sleep 0.01; ls', 'a')],
  ])('%s', (_title, made) => expect(again(made)).toBe('..nnnn!'))

  it.each([
    ['an error with a new id', (i) => failing('./deploy', `denied, request id ${i}00`), '..nnnn!'],
    ['two errors in turn', (i) => failing('./start', i % 2 ? 'port taken' : 'bad name'), '....nnnn!'],
    ['two failing commands in turn', (i) => failing(`./run ${i % 2}`, `error ${i % 2}`), '....nnnn!'],
    ['a file that is touched but not changed', (i) => lines(1, 9, { file: { id: 'a', version: `${i}` } }), '..nnnn!'],
    ['new arguments with one error', (i) => move('mcp__a__find', { i }, 'expired', { status: 'failed' }), '.....nnnn!'],
    ['new searches with one finding', (i) => grep(`x${i}`, 'a:1: x'), '.....nnnn!'],
    ['a failed edit between', (i) => [TEST, failedEdit(i)], '....n.n.n.n!'],
    ['a to-do update between', (i) => [TEST, move('todo_write', { i }, 'ok')], '....n.n.n.n!'],
    ['an edit and its undoing between', (i) => [i % 2 ? edit(2, 1) : edit(1, 2), TEST], '.....n.nnnnn'],
  ])('%s', (_title, moves, trace) =>
    expect(play(times(16, moves))).toMatch(new RegExp(`^${trace.replaceAll('.', '\\.')}`)),
  )
})

it('takes an edit and its undoing for no change', () => {
  expect(play([TEST, TEST, edit(1, 2), edit(2, 1), TEST])).toBe('....n')
  expect(play([TEST, TEST, edit(1, 2), edit(3, 4), edit(4, 3), TEST])).toBe('......')
})

it('catches an edit and its undoing, with a look at each state', () => {
  const lap = () => [edit(1, 2), shell('cat a', '2'), edit(2, 1), shell('cat a', '1')]
  expect(play(times(3, lap))).toBe('........nnnn')
})

it('takes each append for a change, and still counts the appends', () => {
  const append = shell('echo x >> a')
  expect(play(times(5, () => [append, TEST]))).toBe('....n.....')
  expect(again(append)).toBe('..n........nnnn!')
})

describe('a call that may act, or takes long, gets one notice, and more from the 12th', () => {
  it.each([
    ['a command', shell('./purge', 'Deleted 100 rows.')],
    ['an MCP tool', move('mcp__ui__press', { key: 'Down' }, 'ok')],
    ['a slow failure', failing('./wait-for-ci', 'pending', { millis: 1200 })],
  ])('%s', (_title, made) => expect(again(made)).toBe('..n........nnnn!'))

  it('but none before the 12th if its timings differ', () => {
    expect(play(times(16, (i) => shell('./bench', `mean ${100 + i} ms`)))).toBe('...........nnnn!')
  })
})

describe('a call that waits gets one notice, at the 12th, and never ends the turn', () => {
  it.each([
    shell('sleep 2; curl api.test', 'pending'),
    move('job_output', { job_id: 'a', wait: true }, 'running'),
    move('run_code', { code: 'x' }, 'pending', { nested: [shell('sleep 2').call] }),
  ])('case %#', (made) => expect(again({ ...made, millis: 2000 }, 20)).toBe('...........n........'))

  it('nor does the check that follows it', () => {
    expect(play(times(14, () => [WAIT, TEST]))).toBe(`${'.'.repeat(22)}nn....`)
  })

  it('nor does a check of a file that is still unchanged', () => {
    expect(play(times(5, () => [WAIT, shell('cat a', 'pending', { file: FILE })]))).toBe('..........')
  })
})

describe('honest work hears nothing', () => {
  it.each([
    ['a test after each edit', (i) => [TEST, TEST, edit(i, i + 1)]],
    ['a test after each edit through the shell', (i) => [TEST, TEST, shell(`sed -i s/${i}/x/ a`)]],
    ['an edit and a test in one command', (i) => failing(`sed -i s/${i}/x/ a && npm test`)],
    ['a test after the end of a job', () => [TEST, TEST, { type: 'news' }]],
    ['a test after a wait for a job', (i) => [TEST, TEST, move('job_output', { i }, 'completed', { work: 'ended' })]],
    ['a test after a message', () => [TEST, TEST, { type: 'human' }]],
    ["a test after the user's answer", () => [TEST, TEST, move('ask_user_question', {}, 'Again.')]],
    ['a call whose result has left the view', () => lines(1, 9, { visibility: 'gone' })],
    ['output whose counts change', (i) => shell('./drain', `${i} of 20 done`)],
    ['key presses that move the screen', (i) => [shell('tmux send-keys Down'), shell('cat screen', `row ${i}`)]],
    ['paging', (i) => lines(i * 10 + 1, i * 10 + 10)],
    ['batch work that succeeds', (i) => shell(`mv ${i} done/`)],
    ['searches that find nothing', (i) => grep(`x${i}`, 'No matches found')],
    ['counts of nothing', (i) => failing(`grep -c x ${i}`, '0\n[exit code: 1]')],
    ['searches that say that they found nothing', (i) => shell(`grep x ${i} || echo none`, 'none\n')],
    ['an echo between real steps', (i) => [shell('echo done', 'done'), edit(i, i + 1)]],
    [
      'ever longer timeouts',
      (i) => move('bash', { command: 'make', timeoutMs: 100 + i }, 'timed out', { status: 'timeout' }),
    ],
    ['a call that the user rejects', () => shell('rm a', 'rejected', { status: 'refused' })],
  ])('%s', (_title, moves) => expect(play(times(16, moves))).toMatch(/^\.+$/))
})

describe('honest repetition is neither refused nor stopped', () => {
  it.each([
    ['a flaky test', (i) => (i % 3 ? TEST : shell('npm test', 'passed'))],
    ['a migration in steps, with a check after each', () => [shell('./migrate', 'Applied one.'), TEST]],
    ['polls of a running job', () => move('job_output', { job_id: 'a' }, '(no new output)', { work: 'running' })],
    ['two checks after each wait', () => [WAIT, failing('curl api.test'), shell('tail log', 'starting')]],
  ])('%s', (_title, moves) => expect(play(times(11, moves))).toMatch(/^[.n]+$/))
})

it('follows its limits', () => {
  expect(
    play(
      times(9, () => TEST),
      { noProgressLimit: 4, maxIgnoredRefusals: 1 },
    ),
  ).toBe('....RR!')
  expect(
    play(
      times(9, () => TEST),
      { maxIgnoredRefusals: 0 },
    ),
  ).toBe('..RRRRRRR')
})

it('in a world that changes at random, refuses no call that could have had a new outcome', () => {
  const name = fc.constantFrom('a', 'b')
  const digit = fc.nat(2)
  const range = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(3))
  const action = fc.record({
    kind: fc.constantFrom('page', 'page', 'page', 'edit', 'grep', 'test', 'request', 'purge', 'echo', 'wait'),
    name,
    digit,
    range,
    repeats: fc.integer({ min: 1, max: 4 }),
  })
  // Before each call, someone else may change a line of a file, or a result may be shortened or leave the view.
  const event = fc.option(
    fc.record({ name, digit, line: fc.nat(4), hide: fc.constantFrom('', '', 'folded', 'gone') }),
    { freq: 2 },
  )
  const refusals = new Set()

  const property = fc.property(
    fc.array(action, { maxLength: 25, size: 'max' }),
    fc.array(event, { minLength: 100, maxLength: 100 }),
    (actions, events) => {
      const tracker = new Tracker({ ...LIMITS, maxIgnoredRefusals: 0 })
      const files = { a: { version: 0, lines: [0, 0, 1, 1, 1] }, b: { version: 0, lines: [0, 1, 2, 2, 2] } }
      const change = (file, line, value) =>
        Object.assign(file, { version: file.version + 1, lines: file.lines.with(line, value) })
      const told = []

      /** What a call would give now. `facts` is what the model would learn from it. */
      function perform({ kind, name, digit, range: [first, more] }) {
        const { version, lines: content } = files[name]
        const file = { id: name, version: String(version) }
        const at = content.indexOf(digit)
        const shown = content.map((value, i) => `${name}:${i + 1}: ${value}`).slice(first - 1, first + more)
        const missed = { status: 'failed', result: { mismatch: true } }
        return {
          page: () => ({
            ...shell(`sed -n '${first},${first + more}p' ${name}`, shown.join('\n'), { file }),
            facts: shown,
          }),
          edit: () => ({
            ...move(
              'edit',
              { file_path: name, old_string: digit },
              at < 0 ? `no ${digit} in ${name}` : `edited ${version}`,
              { file, ...(at < 0 && missed) },
            ),
            act: () => at >= 0 && change(files[name], at, (digit + 1) % 3),
          }),
          grep: () => grep(name, content.join()),
          test: () => (content[0] ? shell(`./test ${name}`, 'passed') : failing(`./test ${name}`, `${name} is wrong`)),
          request: () => failing(`curl ${name}.test`, `status ${content[1]}`),
          purge: () => ({ ...shell('./purge', 'Done.'), act: () => change(files[name], 4, digit) }),
          echo: () => ({ ...shell(`echo ${digit}`, `${digit}`), facts: [] }),
          wait: () => shell('sleep 1'),
        }[kind]()
      }

      for (const [step, each] of actions.flatMap((each) => times(each.repeats, () => each)).entries()) {
        const happening = events[step]
        if (happening?.hide) Object.assign(told.at(-1 - happening.line) ?? {}, { visibility: happening.hide })
        else if (happening) change(files[happening.name], happening.line, happening.digit)

        const { act, facts, ...made } = perform(each)
        const telling = { facts: facts ?? [made.result.text], visibility: 'full' }
        const refused = tracker.refuse({ ...made, hasBackgroundWork: () => false })
        refusals.add(refused)
        if (refused === 'quick failure') expect(each.kind).toBe('test')
        else if (refused) {
          const visible = told.filter(
            ({ visibility }) => visibility === 'full' || (visibility === 'folded' && refused === 'edit'),
          )
          expect(visible.flatMap(({ facts }) => facts)).toEqual(expect.arrayContaining(telling.facts))
        } else {
          act?.()
          told.push(telling)
          tracker.record({ ...made, step, millis: 10, nested: [], visibility: () => telling.visibility })
        }
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 300 })
  expect(refusals).toEqual(new Set([undefined, 'print', 'lap', 'read', 'edit', 'quick failure']))
})
