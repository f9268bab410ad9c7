/**
 * Reads PowerShell into the same commands as Bash. A statement that is an expression, such as `'text'` or
 * `$_.Length -gt 5`, outputs its value, so it becomes a `write-output`. A method call that may act becomes a command
 * named for the method. The grammars on npm need a native addon or a megabyte of WebAssembly that loads asynchronously,
 * and the rules need no more than words, pipes and brackets.
 */
import { cmdletOf, parametersOf } from './powershell-names.ts'
import { type Piece, type Token, tokenize } from './powershell-tokens.ts'
import { joinValues, type Output, type SimpleCommand, UNPARSED, type Value } from './shell-command.ts'
import { ShellState } from './shell-state.ts'

const KEYWORD = /^(?:begin|catch|do|else|elseif|end|finally|for|foreach|function|if|param|process|switch|try|while)$/i
const EXPRESSION_START = /^(?:[[!+-]|\d+(?:\.|$))/
const METHOD = /(?:\[(?:system\.)?([\w.]{1,80})\]::|\.)(\w{1,80})$/i
const PURE_METHOD =
  /^(?:\.(?:to\w+|trim\w*|pad\w+|\w*indexof|\w+swith|contains\w*|equals|foreach|get\w+|replace|split|substring|where)|\[(?:convert|datetime|io\.path|math|regex|string)\]::\w+|\[[\w.]+\]::(?:exists|get\w+|readall\w+))$/
const MOVERS = new Set(['pop-location', 'push-location', 'set-location'])

interface Place {
  readonly conditional: boolean
  readonly captured: boolean
}

/** The commands of a PowerShell script, in the order in which they run. */
export function parsePowerShell(script: string): SimpleCommand[] {
  const reader = new PowerShellReader()
  reader.readBody(tokenize(script), { conditional: false, captured: false })
  return reader.commands
}

class PowerShellReader {
  readonly commands: SimpleCommand[] = []
  readonly #state = new ShellState()

  /** Records the commands of some statements, and returns what they output. */
  readBody(tokens: readonly Token[], place: Place): Value {
    const conditional = place.conditional || tokens.some((token) => token.kind === 'separator' && token.text === '||')
    const values = split(tokens, 'separator').map((statement) =>
      this.#readStatement(statement, { ...place, conditional }),
    )
    return joinValues(values, '\n')
  }

  #readStatement(tokens: readonly Token[], place: Place): Value {
    const [first, ...rest] = tokens
    if (first?.kind !== 'assignment') return this.#readPipeline(tokens, place)
    const value = this.#readPipeline(rest, { ...place, captured: true })
    const [, name, sign] = /\$([\w:]+)\s*(.)/.exec(first.text.toLowerCase()) ?? []
    if (name) this.#state.assign(name, sign === '=' && !place.conditional ? value : undefined)
    if (name) this.#add({ program: '=' }, place)
    return UNKNOWN
  }

  #readPipeline(tokens: readonly Token[], place: Place): Value {
    const [start] = piecesOf(tokens[0])
    if (start?.kind === 'bare' && KEYWORD.test(start.text)) {
      // Each bracket of `if (…) { … } else { … }` holds statements of its own.
      for (const [i, piece] of tokens.flatMap(piecesOf).entries()) {
        const alwaysRuns = i === 1 && piece.kind === 'group' && start.text.toLowerCase() === 'try'
        if (alwaysRuns) this.readBody(piece.body, place)
        else this.#valueOfPiece(piece, { ...place, conditional: true })
      }
      return UNKNOWN
    }
    let last: SimpleCommand | undefined
    for (const stage of split(tokens, 'pipe')) last = this.#readStage(stage, place, last)
    return last?.program === 'write-output' && last.literal ? { text: last.args.join('\n'), literal: true } : UNKNOWN
  }

  #readStage(tokens: readonly Token[], place: Place, pipedFrom?: SimpleCommand): SimpleCommand {
    const { values, outputs } = this.#readWords(tokens, place)
    const [start] = piecesOf(tokens[0])
    const called = start?.kind === 'bare' && (start.text === '&' || start.text === '.') && values.length > 1
    if (start?.kind !== 'bare' || EXPRESSION_START.test(start.text)) {
      const sets = tokens.flatMap(piecesOf).some(({ kind, text }) => kind === 'bare' && text.includes('='))
      const { text, literal } = joinValues(values, ' ')
      const plain = literal && values.length === 1
      return this.#add({ program: sets ? '' : 'write-output', args: [text], literal: plain, outputs }, place)
    }
    const [name, ...args] = values.slice(called ? 1 : 0)
    const program = cmdletOf(name?.text ?? '')
    const { literal } = joinValues(args)
    const command = this.#add({ program, args: args.map(({ text }) => text), literal, outputs, pipedFrom }, place)
    if (MOVERS.has(program)) {
      const text = parametersOf(command, ['path']).get('path') ?? ''
      this.#state.move({ text, literal: literal && !place.conditional })
    }
    return command
  }

  /** The items of a list, as in `'a', 'b'`, become the lines of one value. */
  #readWords(tokens: readonly Token[], place: Place): { values: Value[]; outputs: Output[] } {
    const words: Value[][] = []
    const outputs: Output[] = []
    for (const [i, token] of tokens.entries()) {
      if (token.kind !== 'word') continue
      const value = this.#valueOf(token.pieces, place)
      const before = tokens[i - 1]
      if (before?.kind === 'comma') words.at(-1)?.push(value)
      else if (before?.kind !== 'redirect' || before.text.includes('&')) words.push([value])
      else if (value.text.toLowerCase() !== '$null') {
        const stdout = !/^[2-6]/.test(before.text)
        outputs.push({ path: value.text, literal: value.literal, append: before.text.endsWith('>>'), stdout })
      }
    }
    return { values: words.map((items) => joinValues(items, '\n')), outputs }
  }

  /** Also records the commands and method calls that the word holds. */
  #valueOf(pieces: readonly Piece[], place: Place): Value {
    const values = pieces.map((piece, i) => {
      const before = pieces[i - 1]
      const method = piece.kind === 'group' && piece.text === '(' && before?.kind === 'bare' && METHOD.exec(before.text)
      if (method) return this.#readMethod(method, piece.body, place)
      // `$file.Name` is a member of the value, but `$folder\a.txt` is a path.
      const member = before && before.kind !== 'bare' && piece.kind === 'bare' && /^[.[]/.test(piece.text)
      return member ? { text: piece.text, literal: false } : this.#valueOfPiece(piece, place)
    })
    return joinValues(values)
  }

  #valueOfPiece(piece: Piece, place: Place): Value {
    const { text } = piece
    if (piece.kind === 'variable') return this.#state.expand(text.replace(/[${}]/g, '').toLowerCase(), text)
    if (piece.kind !== 'group') return { text, literal: piece.kind === 'quoted' || !/[*[]|^@/.test(text) }
    const block = text.endsWith('{')
    const value = this.readBody(piece.body, block ? { ...place, conditional: true } : { ...place, captured: true })
    return value.literal && !block ? value : { text: block ? '{…}' : '(…)', literal: false }
  }

  #readMethod([, type, name]: RegExpExecArray, list: readonly Token[], place: Place): Value {
    const args = split(list, 'comma').map((arg) => this.readBody(arg, { ...place, captured: true }))
    const program = (type ? `[${type}]::${name}` : `.${name}`).toLowerCase()
    const { literal } = joinValues(args)
    if (!PURE_METHOD.test(program)) this.#add({ program, args: args.map(({ text }) => text), literal }, place)
    return UNKNOWN
  }

  #add(known: Partial<SimpleCommand>, place: Place): SimpleCommand {
    const command = { ...UNPARSED, literal: true, directory: this.#state.directory, ...place, ...known }
    this.commands.push(command)
    return command
  }
}

const UNKNOWN: Value = { text: '(…)', literal: false }

const piecesOf = (token: Token | undefined): readonly Piece[] => (token?.kind === 'word' ? token.pieces : [])

/** The stretches between the tokens of one kind, without the empty ones. */
function split(tokens: readonly Token[], kind: Token['kind']): Token[][] {
  const parts: Token[][] = [[]]
  for (const token of tokens) {
    if (token.kind === kind) parts.push([])
    else parts.at(-1)?.push(token)
  }
  return parts.filter((part) => part.length > 0)
}
