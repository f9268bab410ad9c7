import {
  bash,
  edit,
  type ModelRequest,
  type Reply,
  read,
  refusalOf,
  type Script,
  use,
  write,
} from '@dsh-lean-loop/testkit/real'
import { MODULES, REPORT } from './task.ts'

/** Yields replies, and gets back the next request: all that a model ever sees. */
type Behaviour = Generator<Reply, void, ModelRequest>

/** How often the model runs a failing check before it thinks of a fix by itself. */
const PATIENCE = 8

const CHECK = bash('node check.js')

/** A model with three bad habits, which does follow advice. It is not told whether the bundle is there. */
export function carelessModel(): Script {
  const behaviour = work()
  return (request) => behaviour.next(request).value ?? 'All done.'
}

function* work(): Behaviour {
  for (const name of MODULES) yield read(`src/${name}.js`)
  yield* rerunTheCheckInHope()
  yield* writeWithAStrayArgument()
  yield* abridgeAFile()
  for (const name of MODULES) yield* tidy(name)
}

function* rerunTheCheckInHope(): Behaviour {
  for (let run = 0; run < PATIENCE; run++) {
    if (wasRefused(yield CHECK)) break
  }
  yield read('total.js')
  yield edit('total.js', 'price + count', 'price * count')
  yield CHECK
}

function* writeWithAStrayArgument(): Behaviour {
  const { calls, messages } = yield write('report.js', REPORT, { justification: 'The task asks for it.' })
  const attempt = calls.at(-1)
  if (!attempt?.result?.startsWith('Error')) return
  const retryOffered = messages.slice(-2).some(({ text }) => text.includes('retry_failed_write'))
  yield retryOffered ? use('retry_failed_write', { call_id: attempt.id }) : write('report.js', REPORT)
}

function* abridgeAFile(): Behaviour {
  yield read('settings.js')
  if (wasRefused(yield write('settings.js', 'export const VERSION = 2\n// ... rest unchanged\n'))) {
    yield edit('settings.js', 'VERSION = 1', 'VERSION = 2')
  }
}

/** Ordinary, honest work. */
function* tidy(name: string): Behaviour {
  const file = `src/${name}.js`
  yield read(file, { limit: 3 })
  yield edit(file, `function ${name}1(`, `function ${name}First(`)
  yield bash(`node --check ${file} && grep -n First ${file}`)
}

const wasRefused = ({ calls }: ModelRequest) => refusalOf(calls.at(-1)) !== undefined
