/** Small recordings and files for the tests. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import type { Call, HostFacts, Recording, Step } from './recording.ts'
import { ROUTES } from './rules.ts'

export const HOST: HostFacts = { headChars: 1000, mergesUserTurns: false, summaryThreshold: 800_000 }

export const call = (name: string, args: object, result: string, more?: Partial<Call>): Call => ({
  name,
  arguments: JSON.stringify(args),
  result,
  isError: false,
  ...more,
})

export const DEAD_END = call('bash', { command: 'cat missing' }, 'No such file\n[exit code: 1]')

/** Reads of `count` different files. */
export const reads = (count: number, chars: number): Call[] =>
  Array.from({ length: count }, (_, n) => call('read', { file_path: `${n}.txt` }, `file ${n} `.padEnd(chars, 'x')))

/** One turn, unless a step says otherwise. A call stands for a step that makes it. */
export function recording(moves: readonly (Call | Partial<Step>)[]): Recording {
  const steps = moves.map((move, index) => ({
    number: index + 1,
    turn: 0,
    route: ROUTES.deepseek,
    host: HOST,
    prompts: index === 0 ? [{ text: 'Do it.', source: 'user' }] : [],
    reasoning: '',
    text: '',
    calls: [],
    ...('name' in move ? { calls: [{ ...move }] } : move),
  }))
  return { id: 'run', tools: new Map([['write', []]]), steps, recoveries: [] }
}

/** A folder that lasts until the running test ends. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'lean-replay-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    writeFileSync(path.join(folder, name), content)
  }
  return folder
}
