import {
  type Call,
  drainsOutput,
  isGrepTool,
  mcpToolName,
  parseShell,
  type SimpleCommand,
  shellScript,
} from '@dsh-lean-loop/core'

/** What a result is, which decides how far it may be folded. */
export interface Kind {
  /**
   * - `content`: a file, a diff, or text of unknown use; only lines that are in view may go
   * - `search`: lines that the model selected with a pattern
   * - `output`: what a command printed as it ran
   */
  readonly type: 'content' | 'search' | 'output'
  /** Whether lines may go only because there are many. Not when the model has narrowed the output down itself. */
  readonly mayCut: boolean
}

const set = (names: string) => new Set(names.split(' '))

const PRINTS_FILES = set(
  'bat cat diff gc get-content hexdump iconv jq less man more nl od pdftotext pydoc tac type xxd yq zcat',
)
/** These print a file when they are given one, and otherwise part of what the command before them printed. */
const TAKES_LINES = set('base64 column cut dd expand fmt fold head select select-object tail')
const RUNS_FILTER = set('awk sed')
const SEARCHES = set('ack ag egrep fgrep findstr grep rg select-string sls')
const LISTS_FILES = set('fd find')
const ASKS_FOR_TEXT = set('--help --patch blame cat cat-file diff help pydoc show view')
const MATCHES_ALL = new Set(['', '^', '.', '.*'])
const CONTEXT_OPTION = /^-(?:[a-zA-Z]{0,8}[ABC]\d*|\d+|-(?:after-|before-)?context.*|Context)$/
/** In a script, or in a command that is handed to another as one word. */
const PRINTS_FILE_IN_CODE =
  /\b(?:cat|nl|head|tail|sed -n|git (?:diff|show)|Get-Content) |\bopen\(|\.read_text\(|readFile|ReadAll|getsource/
/** Words in the name of an MCP tool that gives a file or a document. */
const MCP_CONTENT = /read|file|diff|patch|content|source|code|symbol|doc|snapshot/i
/** A smaller MCP result is more likely a record to be read, such as an issue, than a log. */
const MCP_DUMP = { chars: 16_000, lines: 100 }
/** How other plugins name a tool that runs a command or a notebook's cell. */
const RUNS_COMMANDS = /^(?:exec|shell|run_(?:command|shell|terminal))/i
const CONTENT_ARGUMENT = /path|file|ur[il]/i
const DIFF_HUNK = /(?:^|\[\d\dm)@@ -\d/m

/** Output that is longer than this after `head` or `tail` has not really been narrowed down. */
const NARROWED_CHARS = 6000

const CONTENT: Kind = { type: 'content', mayCut: false }

/** In doubt a result is `content`: to take a file for a log would hide what the model asked for. */
export function kindOf(call: Call, result: string): Kind {
  if (DIFF_HUNK.test(result)) return CONTENT
  if (isGrepTool(call)) return { type: 'search', mayCut: true }
  const script = shellScript(call)
  if (script !== undefined) return kindOfScript(script, call.meaning.effect === 'look', result.length)
  if (namesContent(call)) return CONTENT
  if (drainsOutput(call)) return { type: 'output', mayCut: true }
  if (RUNS_COMMANDS.test(call.name)) return { type: 'output', mayCut: false }
  const mcpTool = mcpToolName(call)
  if (mcpTool === undefined || MCP_CONTENT.test(mcpTool)) return CONTENT
  return { type: 'output', mayCut: result.length > MCP_DUMP.chars || result.split('\n').length > MCP_DUMP.lines }
}

const namesContent = ({ args }: Call): boolean =>
  Object.entries(args).some(
    ([key, value]) => typeof value === 'string' && (CONTENT_ARGUMENT.test(key) || PRINTS_FILE_IN_CODE.test(value)),
  )

function kindOfScript(script: string, onlyLooks: boolean, chars: number): Kind {
  const commands = parseShell(script).filter(reachesResult)
  if (commands.some(printsFile)) return CONTENT
  const runs = (programs: ReadonlySet<string>) => commands.some(({ program }) => programs.has(program))
  if (runs(RUNS_FILTER)) return { type: 'search', mayCut: false }
  const mayCut = !runs(TAKES_LINES) || chars > NARROWED_CHARS
  if (commands.some(searches) || (onlyLooks && runs(LISTS_FILES)))
    return { type: 'search', mayCut: mayCut && onlyLooks }
  return { type: 'output', mayCut }
}

const reachesResult = ({ program, args, outputs }: SimpleCommand): boolean =>
  !outputs.some(({ stdout }) => stdout) && !(program === 'sed' && args.some((arg) => /^(?:-i|--in-place)/.test(arg)))

const searches = ({ program, args }: SimpleCommand): boolean =>
  SEARCHES.has(program) || (program === 'git' && (args.includes('grep') || args.includes('ls-files')))

function printsFile(command: SimpleCommand): boolean {
  const { program, args, literal, heredoc = '' } = command
  const operands = args.filter((arg) => !/^[-+]|^\d+$/.test(arg)).length
  const notParsed = !program && !literal && args.length === 0
  if (notParsed || PRINTS_FILES.has(program)) return true
  if (program === 'curl') return !args.some((arg) => /^-[a-zA-Z]*[oO]$|^--output/.test(arg))
  if (TAKES_LINES.has(program)) return operands > 0
  if (RUNS_FILTER.has(program)) return operands > 1
  // A search for every line, or for the lines around a match, is a way to read a file.
  if (searches(command)) {
    const pattern = args.find((arg) => !arg.startsWith('-'))
    return (pattern !== undefined && MATCHES_ALL.has(pattern)) || args.some((arg) => CONTEXT_OPTION.test(arg))
  }
  return [heredoc, ...args].some((word) => ASKS_FOR_TEXT.has(word) || PRINTS_FILE_IN_CODE.test(word))
}
