import { globSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { BUNDLE, type RunningDsh, Scratch, writeFiles } from '@dsh-lean-loop/testkit/real'
import { describe, expect, test } from 'vitest'
import { COMPLETED, convergence, isBefore02, thrice, verdicts } from './support.ts'

const OURS = 'dsh-lean-loop:loop'
const OFFICIAL = 'agent-loop'

/** Which row's loop serves a new agent, and whether the policy acts on it. */
async function running(dsh: RunningDsh) {
  const { calls, ends } = await (await dsh.createAgent()).ask('Find it.', thrice())
  expect(ends).toEqual(COMPLETED)
  const isOurs = await dsh.evaluate((ctx) => ctx.get('agentLoop').constructor.name === 'LeanLoop')
  return { loop: isOurs ? OURS : OFFICIAL, policy: verdicts(calls).includes('NO_PROGRESS') }
}

const parallelLimit = (dsh: RunningDsh) =>
  dsh.evaluate((ctx) => {
    const limit = ctx.get('agentLoop').config.maxParallelToolCalls
    return limit.get?.() ?? limit
  })

const OFFICIAL_LIMIT = { id: OFFICIAL, config: { agents: [], maxParallelToolCalls: 3 } }
const BASELINE = { ...OFFICIAL_LIMIT, id: 'baseline', name: 'dsh-lean-loop/baseline' }

/** Edits the installed files of the bundle. They are links into pnpm's store, so each is replaced and not rewritten. */
async function damage(scratch: Scratch, files: string, edit: (source: string) => string) {
  const dist = path.join(scratch.profileFolder, 'node_modules', BUNDLE, 'dist')
  let edited = false
  for (const file of globSync(files, { cwd: dist }).map((name) => path.join(dist, name))) {
    const source = await readFile(file, 'utf8')
    edited ||= edit(source) !== source
    await rm(file)
    await writeFile(file, edit(source))
  }
  expect(edited, `something to damage in ${files}`).toBe(true)
}

const THROW = 'throw new Error("a planted fault");'

test.each([
  ['ours switched off', [{ id: OURS, disabled: true }], { loop: OFFICIAL, policy: false }],
  [
    'the baseline in its place',
    [{ id: OURS, disabled: true }, { insert: [BASELINE] }],
    { loop: OFFICIAL, policy: false },
  ],
  ['both switched on', [{ id: OFFICIAL, disabled: false }], { loop: OFFICIAL, policy: true }],
])('at start-up with %s, one loop runs with the official row’s settings', async (_, rows, expected) => {
  await using scratch = await Scratch.create()
  const dsh = await scratch.start({ patch: [OFFICIAL_LIMIT, ...rows] })
  expect(await running(dsh)).toEqual(expected)
  expect(await parallelLimit(dsh)).toBe(3)
  expect(dsh.output).toBe('')
})

describe('a fault of ours is named, and costs only the policy', () => {
  const after = (marker: RegExp) => (source: string) => source.replace(marker, `$& ${THROW}`)
  const ON_EVERY_HOST = [
    ['while the row is read', '*.js', after(/function startRow\(.*\{/)],
    ['while a plugin sets itself up', '*.js', after(/setup\(hooks\b.*\{/g)],
  ]
  // The loader of 0.1 refuses to start for any row that fails.
  const FROM_02 = [
    ['when no module can be imported', '*.js', (source: string) => THROW + source],
    ['after the loop has been half built', '*.js', after(/super\(ctx, loop\w*\);/)],
  ]

  test.each([...ON_EVERY_HOST, ...(isBefore02 ? [] : FROM_02)])('%s', async (_, files, edit) => {
    await using scratch = await Scratch.create()
    await damage(scratch, files, edit)
    const dsh = await scratch.start({ patch: [OFFICIAL_LIMIT] })
    expect(await running(dsh)).toMatchObject({ policy: false })
    expect(await parallelLimit(dsh)).toBe(3)
    expect(dsh.output).toContain('a planted fault')
  })
})

test('on a loader that the patch does not understand, the official loop runs with the policy', async () => {
  await using scratch = await Scratch.create()
  await damage(scratch, '../cordis.patch.yml', (patch) => patch.replace('cordis.entry', 'cordis.renamed'))
  expect(await running(await scratch.start())).toEqual({ loop: OFFICIAL, policy: true })
})

describe.skipIf(isBefore02)('while DSH runs', () => {
  /** What a click on a row's switch on the Plugins page calls. */
  const flip = (dsh: RunningDsh, id: string, on: boolean) =>
    dsh.evaluate((ctx, [id, on]) => ctx.get('pluginManager').setPluginEnabled(`include:${id}`, on), [id, on])

  const start = (scratch: Scratch) => scratch.start({ patch: [{ id: 'hmr', disabled: false }] })

  test('the switches of the Plugins page always leave one loop, and no row that outlives the bundle', async () => {
    await using scratch = await Scratch.create()
    const dsh = await start(scratch)
    for (const [id, on, expected] of [
      [OURS, false, { loop: OFFICIAL, policy: false }],
      [OURS, true, { loop: OURS, policy: true }],
      [OFFICIAL, true, { loop: OFFICIAL, policy: true }],
      [OURS, false, { loop: OFFICIAL, policy: false }],
    ]) {
      expect(await flip(dsh, id, on)).toMatchObject({ application: 'applied' })
      expect(await running(dsh), `${id} ${on ? 'on' : 'off'}`).toEqual(expected)
    }
    await dsh.stop()

    await scratch.plugin('remove', BUNDLE)
    expect(await running(await scratch.start())).toEqual({ loop: OFFICIAL, policy: false })
  })

  test('the whole bundle can be switched off and on', async () => {
    await using scratch = await Scratch.create()
    const dsh = await start(scratch)
    for (const on of [false, true]) {
      await dsh.evaluate((ctx, on) => ctx.get('pluginManager').setBundleEnabled('dsh-lean-loop', on), on)
      expect(await running(dsh)).toEqual({ loop: on ? OURS : OFFICIAL, policy: on })
    }
  })

  test('saved settings reach a running agent, and the official row can come and go', async () => {
    await using scratch = await Scratch.create()
    const dsh = await start(scratch)
    const agent = await dsh.createAgent()
    const refuses = async () => verdicts((await agent.ask('Find it.', thrice())).calls).includes('NO_PROGRESS')
    const save = async (rows: object[]) => {
      await writeFiles(scratch.profileFolder, { 'cordis.patch.yml': JSON.stringify(rows) })
      await dsh.evaluate((ctx) => ctx.get('hmr').runExclusive(() => ctx.get('pluginManager').reload()))
    }

    await save([OFFICIAL_LIMIT, ...convergence({ enabled: false })])
    expect([await parallelLimit(dsh), await refuses()]).toEqual([3, false])
    await save([OFFICIAL_LIMIT, { id: OURS, config: { maxParallelToolCalls: 5 } }])
    expect([await parallelLimit(dsh), await refuses()]).toEqual([5, true])

    await save([{ id: OFFICIAL, disabled: false }])
    expect(await running(dsh)).toEqual({ loop: OFFICIAL, policy: true })
    await save([{ id: OFFICIAL, disabled: true }])
    expect(await running(dsh)).toEqual({ loop: OURS, policy: true })
  })
})
