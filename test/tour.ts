// One short session in which every plugin acts, on stand-in tools that start no process.
import { Bench, bash, FILES, read, refusalOf, sourceFile, use, write } from '@dsh-lean-loop/testkit'

const DEAD_END = read('no-such-file')

/** What the tour's calls come to when every plugin is mounted. */
export const TOUR_VERDICTS = [
  ...['TOOL_REQUIRED', 'ran'],
  ...['ran', 'ran', 'NO_PROGRESS'],
  ...['CONTENT_LOSS', 'ran', 'ran'],
  ...['ran', 'ran'],
]

export const verdicts = (calls) => calls.map((call) => refusalOf(call)?.code ?? 'ran')

export async function startBench(options) {
  const bench = await Bench.forTest({ packages: FILES, ...options })
  bench.tool('bash', () => 'make: no makefile found\n[exit code: 2]')
  bench.tool('say', ({ text }) => text)
  return bench
}

/** Every tour uses the same call ids. Its file and all its text carry `name`. */
export async function tour(bench, chat, name) {
  const file = `${name}.js`
  const id = (n) => `call_${chat.calls.length + n}`
  bench.put(file, sourceFile(`old_${name}_`, 30))
  await chat.command(`/require say for ${name}`)
  return chat.play(
    ...[bash('make'), use('say', { text: `said by ${name}` })],
    ...[DEAD_END, DEAD_END, DEAD_END],
    ...[write(file, sourceFile(`new_${name}_`, 150)), read(file), use('retry_failed_write', { call_id: id(6) })],
    ...[use('offload_context', { keep_last: 0 }), use('recall_context', { call_id: id(2) })],
  )
}
