import { globSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { bash, CHECKOUT, HttpModel, inOrder, read, Scratch, write } from '@dsh-lean-loop/testkit/real'
import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { DEAD_END, filesUnder, isNewest, run } from './support.ts'

const KEY = 'sk-scripted-0123456789'
const EXAMPLE = path.join(CHECKOUT, 'examples/live')

const FIXED = `const SECONDS = { h: 3600, m: 60, s: 1 }
export function parseDuration(text) {
  const parts = [...text.matchAll(/(\\d+)([hms])/g)]
  if (parts.length === 0) throw new RangeError(text)
  return parts.reduce((sum, [, amount, unit]) => sum + amount * SECONDS[unit], 0)
}
`
const solve = () => inOrder(DEAD_END, DEAD_END, DEAD_END, read('duration.mjs'), write('duration.mjs', FIXED))

/** Runs `live` on the example's config, pointed at the scratch model. Whatever happens, the key must be nowhere. */
async function live(scratch: Scratch, flags: string, changes = {}, { key = KEY, onStart = (_cli) => {} } = {}) {
  const example = parse(await readFile(path.join(EXAMPLE, 'live.yml'), 'utf8'))
  const here = {
    workspace: path.join(EXAMPLE, 'task'),
    baseURL: scratch.model.url,
    apiKeyEnv: 'MY_PROVIDER',
    maxRetries: 1,
  }
  await scratch.write({ 'live.yml': stringify({ ...example, ...here, ...changes }) })
  const TMPDIR = path.join(scratch.root, 'tmp')
  await mkdir(TMPDIR, { recursive: true })

  const args = ['live', '--config', 'live.yml', '--json', '--variant', ...flags.split(' ')]
  const cli = run(scratch, args, { env: { MY_PROVIDER: key, TMPDIR } })
  onStart(cli)
  const { all, stdout, exitCode } = await cli
  expect(all).not.toContain(KEY)
  expect(Object.entries(filesUnder(scratch.root)).filter(([, text]) => text.includes(KEY))).toEqual([])
  return { exitCode, ...JSON.parse(stdout) }
}

const stock = () => Scratch.create({ install: [] })

test('without --run it starts DSH, needs no key and sends nothing', async () => {
  await using scratch = await stock()
  expect(await live(scratch, 'convergence', {}, { key: '' })).toMatchObject({
    exitCode: 0,
    sent: false,
    keyIsSet: false,
  })
  expect(scratch.model.keys.size).toBe(0)
})

test.each([
  ['baseline', 'deepseek', {}],
  ['convergence', 'deepseek', { NO_PROGRESS: 1 }],
  ['convergence', 'openai-completions', { NO_PROGRESS: 1 }],
  ['baseline', 'anthropic-messages', {}],
])(
  '%s over %s solves the task in a copy, and reports what the provider counted',
  async (variant, protocol, refusals) => {
    await using scratch = await stock()
    scratch.model.script = solve()
    const original = filesUnder(EXAMPLE)

    const report = await live(scratch, `${variant} --run`, { protocol })
    const total = (key: string) => scratch.model.requests.reduce((sum, { usage }) => sum + usage[key], 0)
    expect(report).toMatchObject({ exitCode: 0, outcome: 'completed', steps: 6, toolCalls: 5, check: { passed: true } })
    expect(report.refusals).toEqual(refusals)
    expect(report.plugins?.interventions.refused).toBe(refusals.NO_PROGRESS)
    expect(report.tokens).toEqual({ cacheHit: total('hit'), cacheMiss: total('miss'), output: total('output') })
    expect(scratch.model.keys).toEqual(new Set([KEY]))
    expect(filesUnder(EXAMPLE)).toEqual(original)
  },
)

test.each([
  ['baseline', { exitCode: 0, steps: 3 }],
  ['convergence', { exitCode: 0, steps: 3, plugins: { interventions: { folded: 1 } } }],
])('only the bundle folds and recovers: %s', async (variant, expected) => {
  await using scratch = await stock()
  scratch.model.script = inOrder(bash('seq 5000'), bash('ls'), { reasoning: 'Hm.' })

  const report = await live(scratch, `${variant} --run`, { check: 'exit 0' })
  expect(report).toMatchObject(expected)
  expect(report.plugins?.interventions.recovered).toBe(expected.plugins && 1)
  expect(scratch.model.requests).toHaveLength(expected.plugins ? 4 : 3)
})

test('neither the model’s commands nor the check can see the key', async () => {
  await using scratch = await stock()
  scratch.model.script = inOrder(bash('env | tee env.txt'))

  const { check } = await live(scratch, 'convergence --run', { check: 'env > check-env.txt && grep PATH env.txt' })
  expect(check.passed).toBe(true)
  expect(scratch.model.calls[0].result).not.toContain(KEY)
})

test('a missing key is named, and no other key is used in its place', async () => {
  await using scratch = await stock()
  const report = await live(scratch, 'baseline --run', {}, { key: '' })
  expect(report).toEqual({ exitCode: 1, error: expect.stringContaining('MY_PROVIDER is not set') })
  expect(scratch.model.keys.size).toBe(0)
})

test('maxSteps ends a run that would go on spending', async () => {
  await using scratch = await stock()
  scratch.model.script = () => DEAD_END
  const report = await live(scratch, 'baseline --run', { maxSteps: 3 })
  expect(report).toMatchObject({
    exitCode: 1,
    steps: 3,
    error: expect.stringContaining('maxSteps'),
    check: { passed: false },
  })
})

test.runIf(isNewest)('Ctrl-C stops DSH and deletes its home', async () => {
  await using scratch = await stock()
  const onStart = (cli) => {
    scratch.model.script = () => new Promise(() => cli.kill('SIGINT'))
  }
  const report = await live(scratch, 'baseline --run', {}, { onStart })
  expect(report).toEqual({ exitCode: 1, error: 'interrupted' })
  expect(globSync('tmp/dsh-lean-loop-home-*', { cwd: scratch.root })).toEqual([])
})

describe.each(isNewest ? ['deepseek', 'openai-completions'] : ['deepseek'])('over %s', (protocol) => {
  test('a refused connection is reported', async () => {
    await using scratch = await stock()
    const closed = await HttpModel.start()
    const baseURL = closed.url
    await closed[Symbol.asyncDispose]()

    const report = await live(scratch, 'baseline --run', { protocol, baseURL })
    expect(report).toMatchObject({ exitCode: 1, steps: 0, error: expect.stringContaining(baseURL) })
  })

  test.each([
    [401, /MY_PROVIDER/],
    [429, /rate limit/],
  ])('a %i is reported, even one that quotes the key', async (status, cause) => {
    await using scratch = await stock()
    scratch.model.script = () => ({ status, message: `Not now, ${KEY}` })
    const report = await live(scratch, 'convergence --run', { protocol })
    expect(report).toMatchObject({ exitCode: 1, outcome: 'error', steps: 0, error: expect.stringMatching(cause) })
  })

  test('a 429 that passes is retried, and is no step', async () => {
    await using scratch = await stock()
    scratch.model.script = inOrder({ status: 429, message: 'Slow down' }, 'Done.')
    expect(await live(scratch, 'convergence --run', { protocol, check: 'exit 0' })).toMatchObject({
      exitCode: 0,
      steps: 1,
    })
  })
})
