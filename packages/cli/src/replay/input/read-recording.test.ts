import { truncateSync } from 'node:fs'
import path from 'node:path'
import { gzipSync, zstdCompressSync } from 'node:zlib'
import { RECOVERIES } from '@dsh-lean-loop/reply-guard'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { explain } from '../../explain.ts'
import { folderWith } from '../fixtures.ts'
import { readRecording } from './read-recording.ts'
import { readSources } from './read-sources.ts'

const fileOf = (name, content) => path.join(folderWith({ [name]: content }), name)
const readAll = async (name, content) => (await readSources(fileOf(name, content))).map(readRecording)
const read = async (name, content) => (await readAll(name, content))[0]
const trajectory = (...steps) => JSON.stringify({ id: 'run', turns: [{ user: 'Do it.', steps }] })

describe('a trajectory', () => {
  test('reads the same plain, gzipped and with a byte order mark', async () => {
    const text = trajectory({ text: '好了', calls: [] })
    const plain = await read('a.json', text)
    expect(plain.steps).toMatchObject([{ prompts: [{ text: 'Do it.', source: 'user' }], text: '好了' }])
    expect(await read('A.JSON.GZ', gzipSync(text))).toEqual(plain)
    expect(await read('a.json', `\uFEFF${text}`)).toEqual(plain)
  })

  test('gets the results that DSH would have given', async () => {
    const calls = [
      { name: 'bash', args: {}, result: 'Chunk ID: 1f\nWall time: 2 s\nfailed', isError: true },
      { name: 'read', args: {}, result: 'x'.repeat(60_000), isError: true },
    ]
    const { steps } = await read('a.json', trajectory({ calls }))
    expect(steps[0].calls).toMatchObject([
      { result: 'failed', isError: false },
      { result: 'x'.repeat(50_000), isError: true },
    ])
  })
})

const text = (words) => [{ type: 'text', text: words }]
const user = (words, kind = 'user', surfaceOp = 'append') => ({
  type: 'user/message',
  data: { content: text(words), source: { kind } },
  surfaceOp,
})
const reply = (...content) => ({ type: 'assistant/message', data: { message: { content } }, surfaceOp: 'append' })
const use = (id) => ({ type: 'tool-call', id, name: 'read', arguments: '{}' })
const result = (callId, content = text('lines')) => ({
  type: 'tool/result',
  data: { message: { content, source: { kind: 'tool', callId } } },
  surfaceOp: 'append',
})
const logLines = (events, version = 4, id = 'one') =>
  [{ type: 'session', version, id }, ...events.map((event, seq) => ({ seq, ...event }))].map(
    (line) => `${JSON.stringify(line)}\n`,
  )
const stepsOf = async (...events) => (await read('session.v4.jsonl', logLines(events).join(''))).steps
const SHORT = [user('Do it.'), reply(use('a')), result('a'), reply(...text('Done.'))]
const FRAMES = Buffer.concat(logLines(SHORT).map((line) => zstdCompressSync(line)))

describe('a stored session', () => {
  test('reads the same plain and in several zstd frames', async () => {
    const { steps } = await read('session.v4.jsonl.zstd', FRAMES)
    expect(steps).toHaveLength(2)
    expect(steps).toEqual(await stepsOf(...SHORT))
  })

  test('reads the same with CRLF, blank lines and a byte order mark', async () => {
    const saved = `\uFEFF\r\n${logLines(SHORT).join('\n').replaceAll('\n', '\r\n')}`
    expect((await read('Session (1).JSONL', saved)).steps).toEqual(await stepsOf(...SHORT))
  })

  test("comes out of DSH's zip with its subagents, and without the attached files", async () => {
    const log = (id) => Buffer.from(logLines(SHORT, 4, id).join(''))
    const entries = {
      'session.v4.jsonl': log('parent'),
      'subagents/child/session.v4.jsonl': log('child'),
      'files/ab/abcd/session.jsonl': log('attached'),
      'media/a.png': Buffer.from('PNG'),
    }
    expect(await readAll('export.zip', zipSync(entries))).toMatchObject([{ id: 'parent' }, { id: 'child' }])
  })

  test.each([
    [3, false],
    [4, true],
  ])("in format %i has each step's own model, counts and host", async (version, mergesUserTurns) => {
    const header = (model) => ({ type: 'request/header', data: { header: { config: { provider: 'p', model } } } })
    const counted = (usage) => ({ ...reply(...text('Yes.')), data: { message: { content: text('Yes.') }, usage } })
    const system = (words) => ({
      type: 'system/message',
      data: { message: { content: text(words), source: { kind: 'system' } } },
      surfaceOp: 'append',
    })
    const events = [
      ...[system('Be brief.'), user('Do it.'), header('a')],
      counted({ inputTokens: 10, cacheReadTokens: 80, cacheWriteTokens: 10, outputTokens: 5 }),
      ...[system('Only plan.'), user('Again.'), header('b')],
      counted({ inputTokens: 0, outputTokens: 0 }),
    ]
    const [first, second] = (await read('a.jsonl', logLines(events, version).join(''))).steps
    expect(first).toMatchObject({
      route: { provider: 'p', model: 'a' },
      usage: { promptTokens: 100, cachedTokens: 80, outputTokens: 5 },
      host: { mergesUserTurns, defersHeadChange: false, headChars: 'Be brief.[]'.length },
    })
    expect(second).toMatchObject({
      route: { model: 'b' },
      usage: undefined,
      host: { defersHeadChange: true },
      prompts: [{ text: 'Only plan.' }, { text: 'Again.' }],
    })
  })

  test('has its offloads undone, and keeps a summary that swallowed one', async () => {
    const steps = await stepsOf(
      ...[user('Do it.'), reply(use('a')), result('a'), reply(use('b')), result('b')],
      user('[placeholder]', 'plugin:context-offload', { startSeq: 1, endSeq: 2 }),
      { type: 'compaction/summary', data: {} },
      user('So far.', 'compact-checkpoint', { startSeq: 0, endSeq: 5 }),
      reply(...text('Done.')),
    )
    expect(steps[0].calls[0].result).toBe('lines')
    expect(steps[2]).toMatchObject({ prompts: [], summary: { text: 'So far.', through: 1 } })
  })

  test('drops a call that a crash left unanswered, and gives an image its price', async () => {
    const [step] = await stepsOf(user('Look.'), reply(use('a'), use('b')), result('a', [{ type: 'image' }]))
    expect(step.calls.map((call) => call.result.length)).toEqual([4000])
  })
})

describe('a faulty reply', () => {
  const finish = (kind, code) => ({ chunk: { type: 'finish', reason: { kind, failure: code && { code } } } })
  const thought = (...texts) => ({ type: 'reasoning-chunks', index: 0, texts })
  const written = (...args) => ({ type: 'tool-call-chunks', index: 1, id: 'a', name: 'write', args })
  const closed = (raw) => ({ chunk: { type: 'block-end', index: 1, block: { ...use('a'), arguments: raw } } })
  const RUNAWAY = thought(...Array(2000).fill('Let me check that again.\n'))

  /** The same stream inside its last event, and as the events of format 0. */
  async function recoveries(ending, rows) {
    const last = { type: ending, data: { message: { content: [] } }, surfaceOp: 'append' }
    const asEvents = rows.map(({ type = 'assistant/chunk', ...data }) => ({ type, data }))
    const logs = [
      logLines([...SHORT, { ...last, data: { ...last.data, stream: rows } }]),
      logLines([...SHORT, ...asEvents, ending === 'assistant/message' ? last : { type: 'step/end', data: {} }], 0),
    ]
    const [found, old] = await Promise.all(logs.map(async (log) => (await read('a.jsonl', log.join(''))).recoveries))
    expect(old).toEqual(found)
    return found
  }

  test.each([
    ['runaway', 'message', [RUNAWAY, finish('max-tokens')]],
    ['runaway', 'message', [RUNAWAY]],
    ['cut-call', 'message', [written('{"content":', '"half'), finish('max-tokens')]],
    ['broken-call', 'attempt', [written('{"a"'), closed('{"a"'), finish('error', 'MALFORMED_RESPONSE')]],
    ['reasoning-only', 'message', [thought('Hm.'), finish('stop')]],
  ])('counts as a recovery: %s (%#)', async (kind, ending, rows) => {
    expect(await recoveries(`assistant/${ending}`, rows)).toEqual([
      { kind: 'recovered', step: 2, what: RECOVERIES[kind] },
    ])
  })

  test.each([
    ['cancelled', 'message', [thought('Hm.')]],
    ['lost on the way', 'attempt', [written('{"a"'), finish('error', 'TRANSPORT')]],
    ['whole', 'message', [thought('Hm.'), written('{}'), closed('{}'), finish('tool-calls')]],
  ])('is not one that was only %s', async (_, ending, rows) => {
    expect(await recoveries(`assistant/${ending}`, rows)).toEqual([])
  })
})

test('commas and brackets in strings are no values', async () => {
  const { steps } = await read('a.json', trajectory({ text: '\\",[{'.repeat(400_000), calls: [] }))
  expect(steps).toHaveLength(1)
})

test.each([
  ['a.jsonl', '\n', /it is empty/],
  ['a.json', 'not json', /not JSON/],
  ['a.json', '{"name":"a-package"}', /not a trajectory: id: /],
  ['a.json', trajectory({ calls: [{ name: 'read', args: {} }] }), /turns\.0\.steps\.0\.calls\.0\.result/],
  ['a.json', trajectory({ time: 1_790_000_000, calls: [] }), /time: expected milliseconds/],
  ['a.json', trajectory(), /no model request/],
  ['a.json', trajectory(...Array(20_001).fill({ calls: [] })), /more than [\d,]+ steps/],
  ['a.json', Buffer.from('\uFEFF{}', 'utf16le'), /utf-8/i],
  ['a.json.gz', gzipSync(trajectory()).subarray(0, 20), /torn or damaged/],
  ['a.json.gz', Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))), /more than 256 MiB/],
  ['a.json.gz', gzipSync(`{"id":"a","turns":[${'{"steps":[]},'.repeat(600_000)}{}]}`), /more than 1,000,000 values/],
  ['a.json', trajectory({ calls: Array(1001).fill({ name: 'a', args: {}, result: '' }) }), /1,000 calls in one step/],
  ['a.jsonl', logLines([]).join('') + '\n'.repeat(2_000_001), /more than 2,000,000 lines/],
  ['a.zip', zipSync({ 'notes.txt': Buffer.from('Hello.') }), /no session log/],
  ['a.zip', 'not a zip', /torn or damaged/],
  ['sessions.sqlite', '', /cannot read DSH's SQLite store/],
  ['a.jsonl', '{"role":"user"}\n', /not a DSH session/],
  ['a.jsonl', logLines(SHORT, 5).join(''), /format is 5/],
  ['a.jsonl', logLines(SHORT).join('').slice(0, -20), /line 5 is torn/],
  ['a.jsonl.zstd', FRAMES.subarray(0, -20), /torn or damaged/],
])('bad file %#, %s, is refused with its cause', async (name, content, cause) => {
  expect(await read(name, content).catch(explain)).toMatch(cause)
})

test('a huge file is refused unread', async () => {
  const file = fileOf('huge.json', '')
  truncateSync(file, 2 ** 32)
  await expect(readSources(file)).rejects.toThrow('more than 256 MiB')
})
