import { bash, inOrder, read, refusalOf, runCode, Scratch, sourceFile, use, write } from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { CODE_MODE } from './support.ts'

const FILE = sourceFile('app', 200)
const BUILD = `for i in $(seq 400); do
  printf '\\033[32mCompiling\\033[0m part%s v1.0.0\\n' $i
  [ $i = 200 ] && echo 'main.go:9:5: undefined: total'
done
exit 2
`

test('folds outlast a restart: the log has the original, and one whose source goes is opened', async () => {
  await using scratch = await Scratch.create({ files: { 'build.sh': BUILD } })
  const first = await scratch.start()
  const agent = await first.createAgent()
  const { calls } = await agent.ask('Build it.', inOrder(write('app.js', FILE), read('app.js'), bash('bash build.sh')))
  const [written, reread, build] = calls
  expect(reread.result).toContain(`[folded lines 1-200: as written in write(app.js) above, id ${written.id}]`)
  expect(build.result).toMatch(/routine lines]\n.*\nmain.go:9:5: undefined: total\n\[folded.*\n.*\n\[exit code: 2]$/)
  await first.stop()

  const resumed = await (await scratch.start()).resumeAgent(agent.sessionId)
  const moves = [use('recall_context', { call_id: build.id }), use('offload_context', { call_ids: [written.id] })]
  const later = await resumed.ask('Go on.', inOrder(...moves))
  expect(later.requests[0].text).toContain(reread.result)
  expect(later.calls[0].result).toContain('part100 v1.0.0')
  expect(later.requests.at(-1)?.text).toContain('100: export function app100(')
})

test('a marker is never saved in place of the lines that it stands for', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()
  const { calls } = await agent.ask('Write it.', inOrder(write('app.js', FILE), read('app.js')))
  const markers = calls[1].result?.match(/^\[folded.*$/gm) ?? []
  const saves = markers.map((marker) => write('app.js', `export const first = 1\n${marker}\n`))
  const later = await agent.ask('Add a line.', inOrder(...saves))
  expect(later.calls.map((call) => refusalOf(call)?.code)).toEqual(['CONTENT_LOSS', 'CONTENT_LOSS'])
})

test('a program in code mode gets the whole result', async () => {
  await using scratch = await Scratch.create({ files: { 'build.sh': BUILD } })
  const agent = await scratch.agent({ env: CODE_MODE })
  const program = `const result = await tools.bash({ command: 'bash build.sh', description: 'Build' })
return JSON.stringify(result).match(/Compiling/g).length + ' parts'`
  const { calls } = await agent.ask('Build it.', inOrder(runCode(program)))
  expect(calls[0].result).toContain('400 parts')
})
