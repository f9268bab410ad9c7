import { parseShell, programOf, type SimpleCommand, shellMeaning } from '@dsh-lean-loop/core'

export interface Oversize {
  readonly part: 'command' | 'inline script'
  readonly bytes: number
  readonly limit: number
}

export interface Limits {
  readonly commandBytes: number
  readonly inlineScriptBytes: number
}

/** Each interpreter, and the options after which its next argument is a script. */
const INTERPRETERS: readonly (readonly [program: RegExp, option: RegExp])[] = [
  [/^(?:python[\d.]*|pypy[\d.]*|py)$/, /^-[a-zA-Z]{0,4}c$/],
  [/^(?:node|nodejs|bun|deno|tsx|ts-node)$/, /^(?:-e|-p|-pe|--eval|--print|eval)$/],
  [/^(?:perl|ruby|lua|rscript|julia|osascript)$/, /^-[a-zA-Z0-9]{0,5}[eE]$/],
  [/^php$/, /^-r$/],
  [/^(?:bash|sh|zsh|dash)$/, /^-[a-z]{0,4}c$/],
  [/^(?:pwsh|powershell)$/, /^-(?:c|command|e|ec|enc|encodedcommand)$/i],
]
/** Interpreter options that take a value, which must not be mistaken for a script file. */
const VALUED_OPTION = /^(?:-[WXIro]|--require|--import|--input-type|-executionpolicy|-ep)$/i
const ATTACHED_SCRIPT = /^--(?:eval|print)=/

/** The limit that a shell command is over, if any. */
export function findOversize(script: string, limits: Limits): Oversize | undefined {
  const bytes = Buffer.byteLength(script)
  if (bytes > limits.commandBytes) return { part: 'command', bytes, limit: limits.commandBytes }
  if (bytes <= limits.inlineScriptBytes) return undefined
  for (const command of parseShell(script)) {
    const inline = Buffer.byteLength(inlineScript(command))
    if (inline > limits.inlineScriptBytes)
      return { part: 'inline script', bytes: inline, limit: limits.inlineScriptBytes }
  }
  return undefined
}

/** The interpreter may stand behind any launcher: `sudo`, `timeout 5`, `uv run`, `docker exec box`. */
function inlineScript(command: SimpleCommand): string {
  const launches =
    interpreterOption(command.program) || shellMeaning([{ ...command, outputs: [] }]).effect === 'unknown'
  if (!launches) return ''
  const words = [command.program, ...command.args]
  let scriptOption: RegExp | undefined
  for (const [i, word] of words.entries()) {
    if (scriptOption && ATTACHED_SCRIPT.test(word)) return word.replace(ATTACHED_SCRIPT, '')
    if (scriptOption?.test(word)) return words[i + 1] ?? ''
    if (word.startsWith('-') || VALUED_OPTION.test(words[i - 1] ?? '')) continue
    scriptOption = interpreterOption(programOf(word))
  }
  return ''
}

const interpreterOption = (name: string): RegExp | undefined =>
  INTERPRETERS.find(([program]) => program.test(name))?.[1]
