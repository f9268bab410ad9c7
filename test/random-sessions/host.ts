// The host that a random session runs on: real files, log, compaction and invariant checks, and stand-in tools.
import { Bench, FILES, hostHas, hostModule, sourceFile } from '@dsh-lean-loop/testkit'
import { textOf } from './plans.ts'

const CHECKED = ['session', 'agent', 'agent-loop', 'llm', 'tools', 'scope', 'system-prompt', 'compaction', 'commands']

export const PROTECTED = ['skill', 'ask_user_question', 'exit_plan_mode', 'subagent', 'keep_me']

export const IMAGE = {
  type: 'image',
  attachment: { attachmentId: `sha256:${'0'.repeat(64)}`, mediaType: 'image/png', bytes: 70, width: 1, height: 1 },
}

export async function startHost(logFolder, contextWindow) {
  const bench = await Bench.start({ packages: FILES, contextWindow })
  await bench.use('session-persistence-jsonl', { root: logFolder })
  if (hostHas('invariants')) {
    await bench.use('invariants')
    for (const name of CHECKED) await bench.ctx.plugin(await hostModule(name, 'invariant'))
  }
  for (const name of ['a', 'b', '文档']) bench.put(`${name}.js`, sourceFile(name, 60))
  addTools(bench)
  return bench
}

export async function mountCompaction(bench) {
  // 0.2 keeps a headroom that is larger than these windows.
  const headroom = hostHas('compaction-image-offload') ? { headroomTokens: 500 } : {}
  await bench.use('compaction-tool-result-pruner')
  await bench.use('compaction-basic', headroom)
}

function addTools(bench) {
  const fail = (message) => Promise.reject(new Error(message))
  for (const name of PROTECTED) bench.tool(name, ({ text }) => textOf(text))
  bench.tool('output', ({ text }) => textOf(text), { parallel: true })
  bench.tool('failure', ({ text }) => fail(textOf(text)), { parallel: true })
  bench.tool('image', ({ text }) => [{ type: 'text', text: textOf(text) }, IMAGE], { parallel: true })
  bench.tool('bash', ({ command }) =>
    command?.startsWith?.('make ') ? build(command) : 'no such file\n[exit code: 1]',
  )
  bench.tool('todo_write', ({ fails }) => (fails ? fail('bad list') : 'Updated.'))
}

/** The output of `make <lines> <errorAt>`: much noise, and one error within it. */
function build(command) {
  const [lines, errorAt] = command.match(/\d+/g).map(Number)
  const output = Array.from({ length: lines }, (_, n) => `\u001b[32mcc\u001b[0m -c part${n}.c -o 部分${n * n}.o`)
  return [...output.toSpliced(lines / 2 + errorAt, 0, `error: part${errorAt}.c is wrong`), '[exit code: 2]'].join('\n')
}
