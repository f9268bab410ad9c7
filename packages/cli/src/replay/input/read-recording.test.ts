import { truncateSync } from 'node:fs'
import path from 'node:path'
import { gzipSync, zstdCompressSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { explain } from '../../failure.ts'
import { folderWith } from '../fixtures.ts'
import { readRecording } from './read-recording.ts'

const fileOf = (name, content) => path.join(folderWith({ [name]: content }), name)
const read = (name, content) => readRecording(fileOf(name, content))
const trajectory = (...steps) => JSON.stringify({ id: 'run', turns: [{ user: 'Do it.', steps }] })

describe('a trajectory', () => {
  test('reads the same plain, gzipped and with a byte order mark', async () => {
    const text = trajectory({ text: '好了', calls: [] })
    const plain = await read('a.json', text)
    expect(plain.steps).toMatchObject([{ prompts: [{ text: 'Do it.', source: 'user' }], text: '好了' }])
    expect(await read('a.json.gz', gzipSync(text))).toEqual(plain)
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
const logLines = (events, version = 4) =>
  [{ type: 'session', version, id: 'one' }, ...events.map((event, seq) => ({ seq, ...event }))].map(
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

test.each([
  ['a.json', 'not json', /not JSON/],
  ['a.json', '{"name":"a-package"}', /not a trajectory: id: /],
  ['a.json', trajectory({ calls: [{ name: 'read', args: {} }] }), /turns\.0\.steps\.0\.calls\.0\.result/],
  ['a.json', trajectory({ time: 1_790_000_000, calls: [] }), /time: expected milliseconds/],
  ['a.json', trajectory(), /no model request/],
  ['a.json', trajectory(...Array(20_001).fill({ calls: [] })), /more than [\d,]+ steps/],
  ['a.json', Buffer.from('\uFEFF{}', 'utf16le'), /utf-8/i],
  ['a.json.gz', gzipSync(trajectory()).subarray(0, 20), /torn or damaged/],
  ['a.json.gz', Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))), /more than 256 MiB/],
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
  await expect(readRecording(file)).rejects.toThrow('more than 256 MiB')
})
