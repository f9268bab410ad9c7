import { asText, type Call, joinPath, parseShell, patchOf, shellMeaning, shellScript } from '@dsh-lean-loop/core'

/** What a call would put in a file. */
export interface Change {
  readonly path: string
  readonly text: string
  /** The text that an edit replaces. Absent when the whole file is replaced. */
  readonly replaces?: string
}

/** Programs that leave the content of files alone, so that a heredoc after them meets the file as it is now. */
const HARMLESS = new Set(['cd', 'chmod', 'mkdir', 'set'])
/** After one of these, it is unknown where a heredoc lands, or whether it does. */
const UNFORESEEABLE = new Set(['cd', '[', 'test'])

export function changesOf(call: Call): Change[] {
  const script = shellScript(call)
  if (script !== undefined) return script.includes('<<') ? heredocs(script, asText(call.args.workdir)) : []
  const patch = patchOf(call)
  if (patch !== undefined) return patchChanges(patch)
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
  const changes: Change[] = []
  let directory = workdir
  for (const command of parseShell(script)) {
    const { program, args, outputs, heredoc, literal, conditional } = command
    if (conditional) break
    const [output] =
      program === 'tee'
        ? args.filter((arg) => arg !== '-a').map((path) => ({ path, append: args.includes('-a') }))
        : outputs.filter(({ stdout }) => stdout)
    const writes = heredoc !== undefined && (program === 'tee' || (program === 'cat' && args.length === 0))
    if (writes && output && literal) {
      const path = joinPath(directory, output.path)
      // A file that is written in parts is whole only after the last.
      const earlier = changes.findIndex((change) => change.path === path)
      const [start] = earlier < 0 ? [] : changes.splice(earlier, 1)
      if (!output.append) changes.push({ path, text: heredoc })
      else if (start) changes.push({ path, text: start.text + heredoc })
    } else if (program === 'cd' && literal && /^[^~-]/.test(args[0] ?? '') && !script.includes('(cd')) {
      directory = joinPath(directory, args[0] ?? '')
    } else if (UNFORESEEABLE.has(program) || (!HARMLESS.has(program) && shellMeaning([command]).effect === 'unknown'))
      break
  }
  return changes
}

function patchChanges(patch: string): Change[] {
  const [, ...parts] = patch.split(/^\*\*\* (Add|Update|Delete) File: (.+)$/m)
  const deleted = new Set<string>()
  const changes: Change[] = []
  for (let i = 0; i < parts.length; i += 3) {
    const [action, name = '', body = ''] = parts.slice(i, i + 3)
    const path = name.trim()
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
