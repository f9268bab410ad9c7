import { asText } from '../text.ts'
import type { Call } from '../types.ts'
import { joinPath } from './file-id.ts'
import { type PatchedFile, patchedFiles } from './patch.ts'
import { parseShell, type SimpleCommand, shellScript } from './shell.ts'
import { shellMeaning } from './shell-meaning.ts'

/** What a call would put in a file. */
export interface Change {
  readonly path: string
  readonly text: string
  /** The text that an edit replaces. Absent when the whole file is replaced. */
  readonly replaces?: string
}

/** Programs that leave the content of files alone, so that a heredoc after them meets the file as it is now. */
const HARMLESS = new Set(['chmod', 'mkdir', 'set'])
/** After one of these, it is unknown where a heredoc lands, or whether it does. */
const UNFORESEEABLE = new Set(['cd', '[', 'test'])
const MAX_COMMANDS = 256

export function changesOf(call: Call): Change[] {
  const script = shellScript(call)
  if (script !== undefined) return script.includes('<<') ? heredocs(script, asText(call.args.workdir)) : []
  const patched = patchedFiles(call)
  if (patched.length > 0) return patchChanges(patched)
  if (call.meaning.effect !== 'edit') return []

  const { content, file_text, old_string, old_str, new_string, new_str } = call.args
  const [path] = call.meaning.paths
  const whole = asText(content ?? file_text)
  const text = whole ?? asText(new_string ?? new_str)
  if (path === undefined || text === undefined) return []
  return [whole === undefined ? { path, text, replaces: asText(old_string ?? old_str) ?? '' } : { path, text }]
}

/** The plain heredocs of a script, up to the first command whose effect on files is unknown. */
function heredocs(script: string, workdir = ''): Change[] {
  const texts = new Map<string, string>()
  const movesInSubshell = /\(\s?cd /.test(script)
  let directory = workdir
  const commands = parseShell(script).slice(0, MAX_COMMANDS)
  // What other commands add to a file is unknown.
  const completed = commands
    .flatMap(({ heredoc, outputs }) => (heredoc === undefined ? outputs : []))
    .map(({ path }) => path)
  for (const command of commands) {
    const { program, args, heredoc, literal, conditional } = command
    if (conditional) break
    const target = heredoc !== undefined && literal ? targetOf(command) : undefined
    if (target) {
      const path = joinPath(directory, target.path)
      // A file that is written in parts is whole only after the last.
      const start = target.append ? texts.get(path) : ''
      if (start !== undefined && !completed.includes(target.path)) texts.set(path, start + heredoc)
    } else if (program === 'cd' && literal && !movesInSubshell && /^[^~-]/.test(args[0] ?? '')) {
      directory = joinPath(directory, args[0] ?? '')
    } else if (UNFORESEEABLE.has(program) || (!HARMLESS.has(program) && shellMeaning([command]).effect === 'unknown')) {
      break
    }
  }
  return Array.from(texts, ([path, text]) => ({ path, text }))
}

/** The file into which a command copies its input unchanged. */
function targetOf({ program, args, outputs }: SimpleCommand): { path: string; append: boolean } | undefined {
  if (program === 'cat' && args.length === 0) return outputs.findLast(({ stdout }) => stdout)
  const path = program === 'tee' ? args.find((arg) => !arg.startsWith('-')) : undefined
  return path === undefined ? undefined : { path, append: args.includes('-a') || args.includes('--append') }
}

function patchChanges(files: readonly PatchedFile[]): Change[] {
  const deleted = new Set<string>()
  const changes: Change[] = []
  for (const { action, path, body } of files) {
    const side = (sign: string) =>
      body
        .split('\n')
        .flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
        .join('\n')
    if (action === 'Delete') deleted.add(path)
    else if (action === 'Update') changes.push({ path, text: side('+'), replaces: side('-') })
    else if (!deleted.has(path)) changes.push({ path, text: side('+') })
  }
  return changes
}
