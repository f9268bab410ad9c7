import { type AndOr, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from 'unbash'
import { isShell } from '../host/tool-names.ts'
import { asText } from '../text.ts'
import type { Call } from '../types.ts'

/** One command of a script, wherever it stands: in a pipeline, a loop or a substitution. */
export interface SimpleCommand {
  /** The program, in lower case and without its folder or `.exe`. Empty for a bare assignment or redirection. */
  readonly program: string
  readonly args: readonly string[]
  /** Whether every word is plain text, with nothing for the shell to expand. */
  readonly literal: boolean
  /** The files that its output is redirected to. */
  readonly outputs: readonly { readonly path: string; readonly append: boolean; readonly stdout: boolean }[]
  /** Whether it runs only on some condition other than the success of the commands before it. */
  readonly conditional?: boolean
  /** Its heredoc, unless a command inside it supplies some of the text. */
  readonly heredoc?: string
}

const PLAIN_PARTS = new Set(['Literal', 'SingleQuoted', 'AnsiCQuoted', 'DoubleQuoted'])
/** Each nested substitution is parsed anew, so a limit on depth keeps the cost linear. */
const MAX_DEPTH = 32
/** Linux passes no longer argument to `bash -c`. */
const MAX_SCRIPT_CHARS = 128 * 1024
/** The parser's time grows faster than the number of these. No script that a model writes comes near the limit. */
const OPENERS = /[$<>]\(|<</g
const MAX_OPENERS = 500
const BRANCHES = new Set(['Case', 'Function', 'If', 'While'])
const OUTPUT_OPERATORS = new Set(['>', '>>', '>|', '&>', '&>>', '<>'])
const NOT_A_FILE = /^(?:\/dev\/(?:null|stdout|stderr)|\$null)$/
/** Stands for whatever a script does that the parser could not follow. */
const UNPARSED: SimpleCommand = { program: '', args: [], literal: false, outputs: [] }

/** The commands of a Bash script, in order. PowerShell's words, quotes and pipes parse the same way. */
export function parseShell(script: string): SimpleCommand[] {
  if (script.length > MAX_SCRIPT_CHARS || (script.match(OPENERS)?.length ?? 0) > MAX_OPENERS) return [UNPARSED]
  const commands: SimpleCommand[] = []
  const visit = (node: SyntaxNode, conditional: boolean, depth: number): void => {
    if (depth > MAX_DEPTH) return void commands.push(UNPARSED)
    if (node.type === 'Script' && node.errors?.length) commands.push(UNPARSED)
    if (node.type === 'Redirected' && outputsOf(node.redirects).length > 0) {
      commands.push({ ...UNPARSED, outputs: outputsOf(node.redirects) })
    }
    if (node.type === 'Command') {
      const words = node.args.filter((arg) => arg.type === 'Word')
      commands.push({
        program: programOf(node.name?.value ?? ''),
        args: node.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text)),
        literal: [...words, ...node.redirects.flatMap(targetOf)].every(isLiteral),
        outputs: outputsOf(node.redirects),
        heredoc: heredocOf(node.redirects),
        conditional,
      })
    }
    const branches = BRANCHES.has(node.type) || (node.type === 'AndOr' && hasAlternative(node))
    forEachChild(node, (child) => visit(child, conditional || branches, depth + 1))
  }
  visit(parse(script), false, 0)
  return commands
}

export const programOf = (word: string): string =>
  word
    .slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.exe$/, '')

const hasAlternative = ({ operators, commands }: AndOr): boolean =>
  operators.includes('||') || commands.some(({ type }) => type === 'TestCommand')

const targetOf = (redirect: Redirection): Word[] =>
  redirect.type === 'Redirect' && redirect.target ? [redirect.target] : []

const isLiteral = (word: { parts?: readonly { type: string }[] }): boolean =>
  (word.parts ?? []).every((part) => PLAIN_PARTS.has(part.type) && isLiteral(part as typeof word))

const outputsOf = (redirects: readonly Redirection[]) =>
  redirects
    .filter((redirect) => OUTPUT_OPERATORS.has(redirect.operator))
    .flatMap((redirect) =>
      targetOf(redirect).map(({ value }) => ({
        path: value,
        append: redirect.operator.endsWith('>>'),
        stdout: redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1,
      })),
    )
    .filter(({ path }) => !NOT_A_FILE.test(path))

function heredocOf(redirects: readonly Redirection[]): string | undefined {
  const body = redirects.findLast((redirect) => redirect.type === 'HereDoc')?.body
  return body?.parts?.some((part) => part.type === 'CommandExpansion') ? undefined : body?.text
}

/** The script of a `bash` or `pwsh` call. */
export const shellScript = (call: Call): string | undefined =>
  isShell(call.name) ? asText(call.args.command) : undefined

/** The commands of a `bash` or `pwsh` call, and none for any other. */
export const commandsOf = (call: Call): SimpleCommand[] => parseShell(shellScript(call) ?? '')
