import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Expression, parseYaml } from '../yaml-file.ts'
import { judge } from './judge.ts'

const OFFICIAL = { id: 'agent-loop', name: '@deepseek-ai/dsh-agent-loop', config: { agents: [] } }
const LOOP = { id: 'dsh-lean-loop:loop', name: 'dsh-lean-loop/replacement' }
const OFFLOAD = { id: 'dsh-lean-loop:offload', name: 'dsh-lean-loop/offload' }
const BASELINE = { id: 'mine', name: 'dsh-lean-loop/baseline' }
const [MAKES_WAY] = parseYaml(readFileSync(new URL('../../../bundle/cordis.patch.yml', import.meta.url), 'utf8'))

/** Judges the usual composition, with changes to its rows and with rows of the user's own. */
const judgeWith = ({ official = {}, loop = {}, offload = {}, own = [] }) =>
  judge({
    withBundle: [{ ...OFFICIAL, ...MAKES_WAY, ...official }, { ...LOOP, ...loop }, { ...OFFLOAD, ...offload }, ...own],
    withoutBundle: [{ ...OFFICIAL, ...official }, ...own],
    personal: [{ file: 'mine.yml', patch: [{ insert: own }] }],
    bundleAlreadySelected: false,
    hostWarnings: [],
  })

test('a key that both loop rows set differently is not kept, and is named', () => {
  const verdict = judgeWith({
    official: { config: { agents: [], maxParallelToolCalls: 3 } },
    loop: { config: { agents: [], maxParallelToolCalls: 5 } },
  })
  expect(verdict).toMatchObject({ configKept: false, safeToSwitch: true })
  expect(verdict.warnings).toEqual([expect.stringContaining('maxParallelToolCalls')])
})

test.each([
  ['as installed', {}, true, []],
  ['with ours off', { loop: { disabled: true } }, false, ['neither replaces']],
  ['with both on', { official: { disabled: false } }, false, ['adds only the policy']],
  ['with a switch of the user’s', { official: { disabled: new Expression('false') } }, false, ['only', '!!js']],
])('%s there is one loop', (_, changes, officialLoopDisabled, warnings) => {
  expect(judgeWith(changes)).toMatchObject({
    activeLoopCount: 1,
    officialLoopDisabled,
    safeToSwitch: true,
    warnings: warnings.map((words) => expect.stringContaining(words)),
  })
})

test('with both rows off there is no loop, with the bundle or without it', () => {
  const { activeLoopCount, problems } = judgeWith({ official: { disabled: true }, loop: { disabled: true } })
  expect([activeLoopCount, ...problems.map(({ breaks }) => breaks)]).toEqual([0, 'install', 'removal'])
})

test.each([
  ['a second loop inside a group', { own: [{ id: 'g', group: true, config: [BASELINE] }] }, 'mine would each run'],
  ['a bad loop setting', { loop: { config: { maxParallelToolCalls: 0 } } }, 'maxParallelToolCalls'],
  ['a second row with the id of ours', { own: [{ id: OFFLOAD.id, name: 'other' }] }, 'two rows'],
  ['a mistyped policy key', { loop: { config: { convergence: { softBudget: 1 } } } }, 'softBudget'],
  ['a policy key outside convergence', { loop: { config: { softStepBudget: 1 } } }, 'softStepBudget'],
  ['a bad offload value', { offload: { config: { retainUnits: -1 } } }, 'retainUnits'],
])('%s breaks the install', (_, changes, reason) => {
  const { problems, safeToSwitch } = judgeWith(changes)
  expect(problems[0]).toMatchObject({ breaks: 'install', reason: expect.stringContaining(reason) })
  expect(safeToSwitch).toBe(false)
})

test('a !!js value is left for DSH to judge', () => {
  const loop = {
    config: {
      agents: [{ id: 'helper', cwd: new Expression('process.cwd()') }],
      convergence: { softStepBudget: new Expression('4 * 2'), runtimePolicy: new Expression('{}') },
    },
  }
  expect(judgeWith({ loop }).problems).toEqual([])
})

test('a row of the user’s that loads the package breaks its removal', () => {
  const verdict = judgeWith({
    official: { disabled: false },
    loop: { disabled: true },
    own: [{ id: 'policy', name: 'dsh-lean-loop/policy' }],
  })
  expect(verdict).toMatchObject({ activeLoopCount: 1, officialLoopDisabled: false, replacementEnabled: false })
  expect(verdict.problems).toMatchObject([{ breaks: 'removal', rows: ['policy'], files: ['mine.yml'] }])
})
