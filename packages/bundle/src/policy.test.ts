import convergence from '@dsh-lean-loop/convergence-policy'
import recovery from '@dsh-lean-loop/failure-recovery'
import guards from '@dsh-lean-loop/mutation-guards'
import requirements from '@dsh-lean-loop/soft-tool-requirements'
import { Bench, edit, FILES, read, refusalOf, sourceFile, use, write } from '@dsh-lean-loop/testkit'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import offload from './offload.ts'

const MOUNTS = [
  [convergence, { runtimePolicy: { maxIgnoredRefusals: 0 } }],
  [recovery, {}],
  [guards, {}],
  [requirements, {}],
  [offload, { missPriceRatio: 1, retainUnits: 3, flushEverySteps: 2 }],
]
const GOAL = sourceFile('goal', 160)

const distraction = fc.oneof(
  fc.constantFrom(
    read('a.ts'),
    write('a.ts', GOAL),
    write('a.ts', GOAL, { justification: 'Save.' }),
    edit('a.ts', 'missing', 'x'),
  ),
  fc.constantFrom(1, 30, 60).map((offset) => read('a.ts', { offset, limit: 60 })),
  fc.constantFrom(use('offload_context', { keep_last: 0 }), 'retry', 'require', 'outside change'),
)

it('in any order and after any calls, the plugins let a model that does as it is told finish its write', async () => {
  const order = fc.shuffledSubarray(MOUNTS, { minLength: MOUNTS.length })
  const moves = fc.array(fc.tuple(distraction, fc.integer({ min: 1, max: 3 })), { maxLength: 10, size: 'max' })
  const met = new Set()
  const property = fc.asyncProperty(order, moves, async (mounts, distractions) => {
    const bench = await Bench.start({ packages: FILES })
    bench.tool('plan', () => 'The plan has been noted in full.')
    for (const [plugin, config] of mounts) await bench.ctx.plugin(plugin, config)
    const chat = await bench.chat()
    let version = 0
    const change = () => bench.put('a.ts', sourceFile(`v${version++}_`, 120))
    change()

    /** Writes, and follows whatever the answer asks for. */
    function* obey() {
      for (let attempt = 0; attempt < 6; attempt++) {
        const { result } = yield write('a.ts', `${GOAL}// final\n`)
        const code = refusalOf({ result })?.code ?? (result.startsWith('Error') && 'UNREAD')
        if (!code) return
        met.add(code)
        if (code === 'TOOL_REQUIRED') yield use('plan', { attempt })
        else expect(refusalOf(yield read('a.ts')), `the read after ${code}`).toBeUndefined()
      }
    }

    await chat.turn(function* () {
      for (const move of distractions.flatMap(([each, count]) => Array(count).fill(each))) {
        if (move === 'outside change') change()
        else if (move === 'require')
          bench.ctx.softToolRequirements.addRequirement(chat.agent.session, { toolName: 'plan' })
        else
          yield move === 'retry'
            ? use('retry_failed_write', { call_id: chat.calls.findLast(({ name }) => name === 'write')?.id })
            : move
      }
      yield* obey()
    })
    const written = bench.get('a.ts')
    await bench.dispose()
    expect(written).toBe(`${GOAL}// final\n`)
  })
  await fc.assert(property, { seed: 1, numRuns: 80 })
  expect([...met]).toEqual(expect.arrayContaining(['CONTENT_LOSS', 'TOOL_REQUIRED']))
})
