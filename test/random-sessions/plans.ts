// Random sessions as plain data, which fast-check can shrink and print.
import * as fc from 'fast-check'

const ALPHABETS = ['plain text ', '中文的输出，', '🙂𠮷 é\t\r', '"quoted\\" \u0000']

/** It signs its reasoning together with the history. */
export const BOUND_MODEL = 'claude-opus-5-5'

const record = (shape) => fc.record(shape, { noNullPrototype: true })
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' })

/** Picks a kind by its weight. Each entry is `kind: [weight, fields]`. */
const kinds = (table) =>
  fc.oneof(
    ...Object.entries(table).map(([kind, [weight, fields]]) => ({
      weight,
      arbitrary: record({ kind: fc.constant(kind), ...fields }),
    })),
  )

const text = record({ alphabet: fc.constantFrom(...ALPHABETS), lines: fc.constantFrom(1, 1, 5, 5, 30, 30, 150, 600) })
const file = fc.constantFrom('a.js', 'b.js', '文档.js')
/** Stands for one of the calls made so far. */
const earlier = fc.nat(50)

const call = kinds({
  output: [10, { text }],
  failure: [2, { text }],
  image: [2, { text }],
  read: [3, { file, limit: fc.constantFrom(5, 2000) }],
  write: [3, { file, lines: fc.constantFrom(1, 200), ending: fc.constantFrom('', '// ... rest unchanged') }],
  retry: [1, { earlier }],
  build: [4, { lines: fc.constantFrom(20, 400), errorAt: fc.nat(20) }],
  longCommand: [1, {}],
  protected: [
    3,
    { name: fc.constantFrom('skill', 'ask_user_question', 'exit_plan_mode', 'subagent', 'keep_me'), text },
  ],
  toDo: [2, { fails: fc.boolean() }],
  offload: [3, { by: fc.constantFrom('call_ids', 'paths', 'keep_last'), earlier, file }],
  recall: [3, { earlier }],
  malformed: [1, { name: fc.constantFrom('write', 'bash', 'no_such_tool'), raw: fc.constantFrom('{"a":', 'null', '') }],
  steer: [1, {}],
  cancel: [1, {}],
})

const step = kinds({
  calls: [30, { calls: list(call, 1, 4), thinks: fc.boolean() }],
  repeat: [2, { times: fc.integer({ min: 3, max: 8 }), interrupt: fc.constantFrom('none', 'steer', 'followup') }],
  recover: [2, { file }],
  reread: [3, { file }],
  faulty: [3, { faults: list(fc.constantFrom('runaway', 'reasoning', 'leak', 'broken'), 1, 3) }],
  cutWrite: [1, {}],
  steer: [2, {}],
  cancel: [1, {}],
  serverError: [1, {}],
  overflow: [1, {}],
  maxTokens: [1, {}],
})

const turn = record({
  before: fc.constantFrom('nothing', 'restart', 'fork', 'compact', '/lean off', '/lean on', '/require output'),
  withImage: fc.boolean(),
  steps: list(step, 1, 8),
})

const offload = record({
  missPriceRatio: fc.constantFrom(1, 1, 2, 50),
  retainUnits: fc.integer({ min: 1, max: 3 }),
  minUnitChars: fc.constantFrom(0, 400),
  flushChars: fc.constantFrom(0, 2000),
  flushEverySteps: fc.integer({ min: 1, max: 4 }),
  maxUnitsPerFlush: fc.constantFrom(2, 400),
  protectTools: fc.constant(['keep_*']),
})

export const plans = record({
  offload,
  compaction: fc.constantFrom('none', 'mounted first', 'mounted last'),
  contextWindow: fc.constantFrom(8000, 30_000, 1_000_000),
  model: fc.constantFrom('deepseek-flash', 'deepseek-flash', 'deepseek-flash', BOUND_MODEL),
  reusesIds: fc.boolean(),
  turns: list(turn, 1, 4),
})

export const textOf = ({ alphabet, lines }) =>
  Array.from({ length: lines }, (_, n) => `${n} ${alphabet.repeat(4)}`).join('\n')
