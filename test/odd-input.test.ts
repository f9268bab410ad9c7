import { bash, edit, read, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import { describe, expect, it } from 'vitest'
import { captureStderr, EAGER, mountPlugins } from './support.ts'
import { startBench, verdicts } from './tour.ts'

const MIB = 1024 * 1024
/** Deeper than a recursive walk can go. */
const DEPTH = 6000
const TOOLS = 'bash pwsh read write edit str_replace_editor apply_patch run_code job_output todo_write'.split(' ')
const OWN_TOOLS = ['offload_context', 'recall_context', 'retry_failed_write']
const KEYS = `command workdir timeoutMs file_path path content file_text old_string new_string offset limit input code
  job_id call_id call_ids paths keep_last`.split(/\s+/)

const everyKey = (json) => `{${KEYS.map((key) => `"${key}":${json}`)}}`

/** Argument text, exactly as a model could send it. */
const ARGUMENTS = {
  'no text': '',
  'broken JSON': '{"file_path": "cart.js", "content": "',
  null: 'null',
  'a number': '-1e999',
  'a list': '[1, [2]]',
  'null for each key': everyKey('null'),
  'a number for each key': everyKey('-0.5'),
  'an object with no way to print it for each key': everyKey('{"toString": 1, "valueOf": 1}'),
  'an empty string for each key': everyKey('""'),
  'control characters and half a surrogate pair for each key': everyKey('"\\u0000\\ud83d\\n"'),
  'keys of Object.prototype': '{"__proto__": {"command": "ls"}, "constructor": 1, "hasOwnProperty": 1}',
  'deep nesting': `{"command": ${'[{"a":'.repeat(DEPTH)}1${'}]'.repeat(DEPTH)}}`,
}

const SCRIPTS = {
  'nested substitutions': `${'$('.repeat(DEPTH)}ls${')'.repeat(DEPTH)}`,
  'nested expansions': `echo ${'"${a:-'.repeat(DEPTH)}b${'}"'.repeat(DEPTH)}`,
  'nested blocks': `${'if a; then '.repeat(DEPTH)}b${'; fi'.repeat(DEPTH)}`,
  'a long chain': `${'a && '.repeat(DEPTH)}b`,
  'unclosed quotes': `echo "$(cat '${'`'.repeat(999)}`,
  'no more than operators': '<< > | & ;; ) }',
}

const RESULTS = {
  'no blocks': [],
  'one line of 1 MiB': '1'.repeat(MIB),
  'nothing but line breaks': '\n'.repeat(MIB / 4),
  'half a refusal': new Error('{"code":"NO_PROGRESS"'),
  'a refusal of the wrong shape': new Error(`{"code":${'['.repeat(DEPTH)}${']'.repeat(DEPTH)}}`),
  'a read footer with absurd numbers': `<content>\n${'9'.repeat(400)}: a\n(End of file - total 0 lines)\n</content>`,
}

/** Makes the calls, and then has each rule look back on them: in view, and once they are offloaded. */
async function expectOrdinary(moves, prepare) {
  const stderr = captureStderr()
  const bench = await startBench()
  await mountPlugins(bench.ctx, { offload: { ...EAGER, missPriceRatio: 2, retainUnits: 4 } })
  bench.put('cart.js', sourceFile('cart', 60))
  bench.put('unread.js', sourceFile('unread', 60))
  prepare?.(bench)
  const chat = await bench.chat()

  const calls = await chat.play(
    ...moves,
    write('unread.js', 'short\n'),
    use('offload_context', { paths: ['cart.js'], keep_last: 0 }),
    use('recall_context', { call_id: 'call_1' }),
  )
  expect(stderr).toEqual([])
  expect(chat.ends).toEqual([{ kind: 'completed' }])
  expect(verdicts(calls.slice(-3))).toEqual(['CONTENT_LOSS', 'ran', 'ran'])
  expect(calls.at(-1).result).toMatch(/^\w+ arguments:/)
  expect(chat.last.text).toContain('[tool context offloaded')
  expect(await chat.command('/lean')).toMatchObject({ kind: 'success' })
  return chat
}

describe('odd input is ordinary input', () => {
  it.each(Object.keys(ARGUMENTS))('as arguments of any tool: %s', async (name) => {
    const calls = [...TOOLS, ...OWN_TOOLS].map((tool) => ({ name: tool, args: ARGUMENTS[name] }))
    await expectOrdinary([calls, calls])
  })

  it.each(Object.keys(SCRIPTS))('as a shell command: %s', async (name) => {
    const script = `cat > new.txt <<EOF\ntext\nEOF\n${SCRIPTS[name]}`
    await expectOrdinary([bash(SCRIPTS[name]), bash(script)])
  })

  it.each(Object.keys(RESULTS))('as a result: %s', async (name) => {
    const result = RESULTS[name]
    const call = use('pwsh', { command: 'Invoke-Build' })
    await expectOrdinary([call, call], (bench) =>
      bench.tool('pwsh', () => (result instanceof Error ? Promise.reject(result) : result)),
    )
  })

  it('as a file: 1 MiB, binary, or a folder', async () => {
    const writes = ['huge.txt', 'binary.dat', '.'].map((path) => write(path, 'y\n'.repeat(MIB / 2)))
    await expectOrdinary(writes, (bench) => {
      bench.put('huge.txt', 'x'.repeat(MIB))
      bench.put('binary.dat', Uint8Array.of(0, 255, 254))
    })
  })

  it('as a history: many edits that each leave one brace', async () => {
    const blocks = Array.from({ length: 40 }, (_, n) => `if (a${n}) { call({}) } }`)
    const edits = blocks.map((block) => edit('blocks.js', block, '}'))
    await expectOrdinary([read('blocks.js', { limit: 40 }), edits, write('blocks.js', 'short\n')], (bench) =>
      bench.put('blocks.js', `${blocks.join('\n')}\n${sourceFile('block', 30)}`),
    )
  })
})

it('never recalls half of a character', async () => {
  const recalls = [30, 31].map((offset) => use('recall_context', { call_id: 'call_1', offset }))
  const chat = await expectOrdinary([use('say', { text: '🙂'.repeat(50) }), recalls])
  expect(chat.calls.filter(({ result }) => !result.isWellFormed())).toEqual([])
})
