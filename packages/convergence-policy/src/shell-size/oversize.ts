import { type Call, commandsOf, programOf, type SimpleCommand, shellMeaning, shellScript } from '@dsh-lean-loop/core'

export interface Oversize {
  readonly part: 'command' | 'inline script'
  readonly size: number
  readonly limit: number
  readonly unit: 'bytes' | 'characters'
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

/** The longest command that each system can start: Linux limits one argument, macOS all of them, Windows the line. */
const SYSTEM_LIMITS: Partial<Record<NodeJS.Platform, Pick<Oversize, 'limit' | 'unit'>>> = {
  linux: { limit: 131_071, unit: 'bytes' },
  darwin: { limit: 1_048_576, unit: 'bytes' },
  win32: { limit: 32_767, unit: 'characters' },
}

export function findUnstartable(call: Call, platform: NodeJS.Platform): Oversize | undefined {
  const script = shellScript(call) ?? ''
  const system = SYSTEM_LIMITS[platform]
  const size = system?.unit === 'characters' ? script.length : Buffer.byteLength(script)
  return system && size > system.limit ? { part: 'command', size, ...system } : undefined
}

/** The configured limit that a shell command is over, if any. */
export function findOversize(call: Call, { commandBytes, inlineScriptBytes }: Limits): Oversize | undefined {
  const size = Buffer.byteLength(shellScript(call) ?? '')
  if (size > commandBytes) return { part: 'command', size, limit: commandBytes, unit: 'bytes' }
  if (size <= inlineScriptBytes) return undefined
  const inline = commandsOf(call)
    .map((command) => Buffer.byteLength(inlineScript(command)))
    .find((bytes) => bytes > inlineScriptBytes)
  return inline ? { part: 'inline script', size: inline, limit: inlineScriptBytes, unit: 'bytes' } : undefined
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
