// The words that scripts are written in.
import type { Call, Reply, Script, ToolUse } from './types.ts'

type Args = ToolUse['args']

export const use = (name: string, args: Args = {}): ToolUse => ({ name, args })
export const bash = (command: string, more?: Args) => use('bash', { command, description: 'Run it', ...more })
export const read = (file_path: string, more?: Args) => use('read', { file_path, ...more })
export const write = (file_path: string, content: string, more?: Args) => use('write', { file_path, content, ...more })
export const edit = (file_path: string, old_string: string, new_string: string) =>
  use('edit', { file_path, old_string, new_string })
export const runCode = (code: string) => use('run_code', { code, description: 'Run it' })

/** A call whose arguments end after `chars` characters. It goes last in a reply that is `cut`. */
export const cutAfter = (chars: number, { name, args }: ToolUse) => ({
  name,
  args: JSON.stringify(args).slice(0, chars),
})

/** About `chars` characters of a few short lines, in no fixed order. */
export function babble(
  chars: number,
  lines = ['Let me write it.', 'Writing now.', '好。', 'Okay, go.', '现在就写。'],
): string {
  let text = ''
  for (let state = 1; text.length < chars; ) {
    state = (state * 16_807) % 2_147_483_647
    text += `${lines[state % lines.length]}\n`
  }
  return text
}

/** A call's arguments as tests see them: `{ raw }` for text that is not JSON. */
export function argumentsOf(raw: string): Args {
  try {
    return JSON.parse(raw)
  } catch {
    return { raw }
  }
}

/** Gives each reply once, in order, and then ends the turn. A function among them sees its request. */
export function inOrder(...steps: (Reply | Script)[]): Script {
  return (request) => {
    const step = steps.shift() ?? 'Done.'
    return typeof step === 'function' ? step(request) : step
  }
}

export interface Refusal {
  code: string
  message: string
  nextAction: string
  retryable: boolean
}

/** The refusal that a call got, if it got one. */
export function refusalOf(call: Call | undefined): Refusal | undefined {
  const line = call?.result?.match(/^Error: (\{"code":".*\})$/)?.[1]
  return line === undefined ? undefined : JSON.parse(line)
}

/** A source file of `count` lines that no other name shares. Line 7 of `cart` holds `cart7(`. */
export function sourceFile(name: string, count: number): string {
  const line = (n: number) => `export function ${name}${n}(amount) { return amount * ${n} + ${n % 13} }\n`
  return Array.from({ length: count }, (_, index) => line(index + 1)).join('')
}
