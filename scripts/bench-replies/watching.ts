import { Bench, sourceFile, write } from '@dsh-lean-loop/testkit'
import replyGuard from '../../packages/reply-guard/src/index.ts'

/** A few tokens, which is more than most chunks hold. */
const CHUNK_CHARS = 16
const ROUNDS = 5

const lines = (count: number, line: (n: number) => string) => Array.from({ length: count }, (_, n) => line(n)).join('')
const thought = (count: number) => lines(count, (n) => `Case ${n} still holds, so the next to check is ${n * 7}.\n`)

const REPLIES = {
  'reasoning, 100 KB': { reasoning: thought(2000), text: 'Done.' },
  'reasoning, 1 MB': { reasoning: thought(20_000), text: 'Done.' },
  'Chinese reasoning': { reasoning: lines(5000, (n) => `第${n}步要检查第${n * 7}个分支。`), text: '完成。' },
  'a table of equal rows': { text: lines(5000, (n) => (n % 500 ? '| pending | none | n/a |\n' : `Part ${n}\n`)) },
  'a write': { calls: [write('page.ts', sourceFile('page', 2000))] },
}

/** The least CPU time of a few rounds, in microseconds for each chunk, of a whole turn on the real loop. */
export async function measureChunks() {
  const rows = []
  for (const [name, reply] of Object.entries(REPLIES)) {
    const chunks = Math.round(JSON.stringify(reply).length / CHUNK_CHARS)
    const best = { stock: Number.POSITIVE_INFINITY, guarded: Number.POSITIVE_INFINITY }
    for (let round = 0; round < ROUNDS; round++) {
      for (const arm of ['stock', 'guarded'] as const) {
        const bench = await Bench.start({ deltaChars: CHUNK_CHARS })
        if (arm === 'guarded') await bench.ctx.plugin(replyGuard)
        const chat = await bench.chat()
        const start = process.cpuUsage()
        await chat.play(reply)
        const { user, system } = process.cpuUsage(start)
        best[arm] = Math.min(best[arm], (user + system) / chunks)
        if (chat.last?.text.includes('Your last reply')) throw new Error(`the guard did not let "${name}" pass`)
        await bench.dispose()
      }
    }
    rows.push({ name, chunks, ...best })
  }
  return rows
}
