import {
  babble,
  bash,
  cutAfter,
  edit,
  type ModelRequest,
  type Reply,
  read,
  refusalOf,
  type Script,
  use,
  write,
} from '@dsh-lean-loop/testkit/real'
import { CATALOG, MODULES, OUTPUT_LIMIT, REPORT } from './task.ts'

/** Yields replies, and gets back the next request: all that a model ever sees. */
type Behaviour = Generator<Reply, void, ModelRequest>

/** How often the model runs a failing check before it thinks of a fix by itself. */
const PATIENCE = 8

const CHECK = bash('node check.js')

export const RUNAWAY = { text: babble(OUTPUT_LIMIT), cut: true }

/** A model with five bad habits, which does follow advice. It is not told whether the bundle is there. */
export function carelessModel(): Script {
  const behaviour = work()
  return (request) => behaviour.next(request).value ?? 'All done.'
}

function* work(): Behaviour {
  for (const name of MODULES) yield read(`src/${name}.js`)
  yield* rerunTheCheckInHope()
  yield* writeWithAStrayArgument()
  yield* abridgeAFile()
  yield RUNAWAY
  yield* writePastTheLimit()
  for (const name of MODULES) yield* tidy(name)
}

function* rerunTheCheckInHope(): Behaviour {
  for (let run = 0; run < PATIENCE; run++) {
    if (wasStalled(yield CHECK)) break
  }
  yield read('total.js')
  yield edit('total.js', 'price + count', 'price * count')
  yield CHECK
}

function* writeWithAStrayArgument(): Behaviour {
  const request = yield write('report.js', REPORT, { justification: 'The task asks for it.' })
  const attempt = request.calls.at(-1)
  if (!attempt?.result?.startsWith('Error')) return
  yield retryOffered(request) ? use('retry_failed_write', { call_id: attempt.id }) : write('report.js', REPORT)
}

function* abridgeAFile(): Behaviour {
  yield read('settings.js')
  if (wasRefused(yield write('settings.js', 'export const VERSION = 2\n// ... rest unchanged\n'))) {
    yield edit('settings.js', 'VERSION = 1', 'VERSION = 2')
  }
}

/** Unless it is told what went wrong, it tries the same once more before it thinks of writing in parts. */
function* writePastTheLimit(): Behaviour {
  const whole = { calls: [cutAfter(OUTPUT_LIMIT, write('catalog.js', CATALOG))], cut: true }
  const lines = CATALOG.split(/(?<=\n)/)
  let saved = lines.length / 2
  const request = yield whole
  if (retryOffered(request)) {
    const { calls } = yield use('retry_failed_write', { call_id: request.calls.at(-1)?.id, file_path: 'catalog.js' })
    saved = Number(/Saved lines 1-(\d+)/.exec(calls.at(-1)?.result ?? '')?.[1])
  } else {
    yield whole
    yield write('catalog.js', lines.slice(0, saved).join(''))
  }
  yield edit('catalog.js', lines[saved - 1] ?? '', lines.slice(saved - 1).join(''))
}

/** Ordinary, honest work. */
function* tidy(name: string): Behaviour {
  const file = `src/${name}.js`
  yield read(file, { limit: 3 })
  yield edit(file, `function ${name}1(`, `function ${name}First(`)
  yield bash(`node --check ${file} && grep -n First ${file}`)
}

const retryOffered = ({ messages }: ModelRequest) =>
  messages.slice(-2).some(({ text }) => text.includes('retry_failed_write'))

const wasStalled = ({ messages }: ModelRequest) => messages.slice(-2).some(({ text }) => text.includes('NO_PROGRESS'))

const wasRefused = ({ calls }: ModelRequest) => refusalOf(calls.at(-1)) !== undefined
