import {
  type AndOr,
  type Assignment,
  type Command,
  forEachChild,
  type HereDoc,
  parse,
  type Redirection,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash'
import {
  joinValues,
  MAX_DEPTH,
  type Output,
  programOf,
  type SimpleCommand,
  UNPARSED,
  type Value,
} from './shell-command.ts'
import { ShellState } from './shell-state.ts'

/** The parser's time grows faster than the number of these. No script that a model writes comes near the limit. */
const OPENERS = /[$<>]\(|<</g
const MAX_OPENERS = 500
const QUOTED_HEREDOC = /<<-? ?['"](\w{1,40})['"]/
const BRANCHES = new Set(['ArithmeticFor', 'Case', 'For', 'Function', 'If', 'Select', 'While'])
const OUTPUT_OPERATORS = new Set(['>', '>>', '>|', '&>', '&>>', '<>'])
const NOT_A_FILE = /^\/dev\/(?:null|stdout|stderr)$/
const MOVERS = new Set(['cd', 'popd', 'pushd'])
/** Builtins that set the variables which their arguments name. */
const SETTERS = new Set(['mapfile', 'read', 'readarray', 'unset'])

/** Where in a script a command stands. */
interface Place {
  readonly state: ShellState
  readonly depth: number
  readonly conditional: boolean
  readonly captured: boolean
  /** The redirections of the groups around it. */
  readonly outputs: readonly Output[]
  readonly pipedFrom?: SimpleCommand
}

/** The commands of a Bash script, in the order in which they run. */
export function parseBash(script: string): SimpleCommand[] {
  if ((withoutQuotedHeredocs(script).match(OPENERS)?.length ?? 0) > MAX_OPENERS) return [UNPARSED]
  const reader = new BashReader()
  reader.visit(parse(script), { state: new ShellState(), depth: 0, conditional: false, captured: false, outputs: [] })
  return reader.commands
}

/** The parser passes over these bodies, whatever they hold. */
function withoutQuotedHeredocs(script: string): string {
  let delimiter: string | undefined
  const isCode = (line: string) => {
    const inBody = delimiter !== undefined
    if (!inBody || line.trim() === delimiter) delimiter = QUOTED_HEREDOC.exec(line)?.[1]
    return !inBody
  }
  return script.split('\n').filter(isCode).join('\n')
}

class BashReader {
  readonly commands: SimpleCommand[] = []

  visit(node: SyntaxNode, outer: Place): void {
    if (outer.depth > MAX_DEPTH) return void this.commands.push(UNPARSED)
    const conditional = outer.conditional || BRANCHES.has(node.type)
    const state = node.type === 'Subshell' ? outer.state.fork() : outer.state
    const place = { ...outer, state, conditional, depth: outer.depth + 1 }
    if (node.type === 'Script' && node.errors?.length) this.commands.push(UNPARSED)
    if (node.type === 'For') state.assign(node.name.value)
    if (node.type === 'TestCommand') this.#add({ program: 'test', literal: false }, place)

    if (node.type === 'Command') this.#readCommand(node, place)
    else if (node.type === 'Word') this.#valueOf(node, place)
    else if (node.type === 'Pipeline') this.#readPipeline(node.commands, place)
    else if (node.type === 'AndOr') this.#readChain(node, place)
    else if (node.type === 'Redirected') this.#readGroup(node.command, node.redirects, place)
    else forEachChild(node, (child) => this.visit(child, place))
  }

  /** The first command of a chain always runs. */
  #readChain(chain: AndOr, place: Place): void {
    const later = { ...place, conditional: place.conditional || hasAlternative(chain) }
    for (const [i, command] of chain.commands.entries()) this.visit(command, i === 0 ? place : later)
  }

  #readPipeline(stages: readonly SyntaxNode[], place: Place): void {
    let { pipedFrom } = place
    for (const stage of stages) {
      const outputs = stage === stages.at(-1) ? place.outputs : []
      this.visit(stage, { ...place, state: stages.length > 1 ? place.state.fork() : place.state, outputs, pipedFrom })
      // What a group prints is more than the output of its last command.
      pipedFrom = stage.type === 'Command' ? this.commands.at(-1) : UNPARSED
    }
  }

  /** `{ a; b; } > f` opens the file once, and then each command adds to it. */
  #readGroup(group: SyntaxNode, redirects: readonly Redirection[], place: Place): void {
    const { outputs } = this.#readRedirects(redirects, place)
    if (outputs.length > 0) this.#add({ program: ':', outputs }, place)
    const appended = outputs.map((output) => ({ ...output, append: true }))
    this.visit(group, outputs.length > 0 ? { ...place, outputs: appended } : place)
  }

  #readCommand({ name, prefix, args: words, redirects }: Command, place: Place): void {
    const assignments = prefix.filter((each) => each.type === 'Assignment')
    // `X=1 make` sets the variable for that command alone.
    for (const each of assignments) this.#assign(each, name ? { ...place, state: place.state.fork() } : place)
    const program = name ? programOf(this.#valueOf(name, place).text) : assignments.length > 0 ? '=' : ':'
    const args = words.map((word) => (word.type === 'Word' ? this.#valueOf(word, place) : this.#assign(word, place)))
    const { outputs, heredoc } = this.#readRedirects(redirects, place)
    const inherited = outputs.some(({ stdout }) => stdout) || program === '=' ? [] : place.outputs
    const literal = args.every((arg) => arg.literal)
    this.#add(
      { program, args: args.map(({ text }) => text), literal, outputs: [...inherited, ...outputs], heredoc },
      place,
    )

    if (MOVERS.has(program)) place.state.move(place.conditional || program === 'popd' ? undefined : args.at(-1))
    if (SETTERS.has(program)) for (const { text } of args) place.state.assign(text)
    // `read -r -d '' name <<EOF` takes the whole heredoc.
    if (program === 'read' && heredoc !== undefined && args.at(-2)?.text === '') {
      place.state.assign(args.at(-1)?.text ?? '', { text: heredoc.trim(), literal: !place.conditional })
    }
  }

  #assign({ name, value, append, index, text }: Assignment, place: Place): Value {
    if (value.type === 'ArrayValue') this.visit(value, place)
    const assigned = value.type === 'Word' ? this.#valueOf(value, place) : undefined
    place.state.assign(name, append || index || place.conditional ? undefined : assigned)
    return { text, literal: assigned?.literal ?? false }
  }

  #readRedirects(redirects: readonly Redirection[], place: Place): { outputs: Output[]; heredoc?: string } {
    const outputs: Output[] = []
    let heredoc: string | undefined
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') heredoc = this.#readHeredoc(redirect, place)
      if (redirect.type === 'HereDoc' || !redirect.target) continue
      const { text, literal } = this.#valueOf(redirect.target, place)
      if (redirect.type === 'HereString') heredoc = literal ? `${text}\n` : undefined
      if (!OUTPUT_OPERATORS.has(redirect.operator) || NOT_A_FILE.test(text)) continue
      const stdout = redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1
      outputs.push({ path: text, append: redirect.operator.endsWith('>>'), stdout, literal })
    }
    return { outputs, heredoc }
  }

  #readHeredoc({ body, delimiter, operator }: HereDoc, place: Place): string | undefined {
    const unexpanded = delimiter?.quoted ? body.text : body.text.replace(/\\(?:([$`\\])|\n)/g, '$1')
    const text = body.parts ? joinValues(body.parts.map((part) => this.#valueOfPart(part, place))).text : unexpanded
    if (body.parts?.some(({ type }) => type === 'CommandExpansion')) return undefined
    return operator === '<<-' ? text.replace(/^\t+/gm, '') : text
  }

  /** Also records the commands that the word holds. */
  #valueOf({ parts, value }: Word, place: Place): Value {
    return parts ? joinValues(parts.map((part) => this.#valueOfPart(part, place))) : { text: value, literal: true }
  }

  #valueOfPart(part: WordPart, place: Place): Value {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return { text: part.value, literal: true }
      case 'DoubleQuoted':
        return joinValues(part.parts.map((child) => this.#valueOfPart(child, place)))
      case 'SimpleExpansion':
        return place.state.expand(part.text.slice(1), part.text)
      case 'ParameterExpansion':
        if (!part.prefix && !part.index && !part.operation) return place.state.expand(part.parameter, part.text)
    }
    const first = this.commands.length
    this.visit(part, { ...place, state: place.state.fork(), captured: true, outputs: [], pipedFrom: undefined })
    const only =
      part.type === 'CommandExpansion' && this.commands.length === first + 1 ? this.commands[first] : undefined
    // `$(cat <<EOF … EOF)` is how a script spells a long text.
    const text = only?.program === 'cat' && only.args.length + only.outputs.length === 0 ? only.heredoc : undefined
    return text === undefined ? { text: part.text, literal: false } : { text: text.trimEnd(), literal: true }
  }

  #add(command: Partial<SimpleCommand>, { state, conditional, captured, pipedFrom }: Place): void {
    this.commands.push({
      ...UNPARSED,
      literal: true,
      directory: state.directory,
      conditional,
      captured,
      pipedFrom,
      ...command,
    })
  }
}

/** `cd app || exit` leaves no doubt about what follows, but `a || b` and `[ -f a ] && b` may skip `b`. */
function hasAlternative({ operators, commands }: AndOr): boolean {
  const names = commands.map((each) => (each.type === 'Command' ? each.name?.value : each.type))
  const alternative = operators.some(
    (operator, i) => operator === '||' && !/^(?:exit|true|:)$/.test(names[i + 1] ?? ''),
  )
  return alternative || names.some((name) => name === 'TestCommand' || name === '[' || name === 'test')
}
