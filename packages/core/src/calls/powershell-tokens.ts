/**
 * Splits PowerShell into words and operators, by its own rules of quoting: a backslash is an ordinary character, the
 * backtick escapes, and brackets nest. Every pattern is anchored where the last one ended, so the time is linear.
 */
import { MAX_DEPTH } from './shell-command.ts'

export type Piece =
  | { readonly kind: 'bare' | 'quoted' | 'variable'; readonly text: string }
  /** `text` is the opening bracket: `(`, `$(`, `@(`, `{` or `@{`. */
  | { readonly kind: 'group'; readonly text: string; readonly body: readonly Token[] }

export type Token =
  | { readonly kind: 'word'; readonly pieces: readonly Piece[] }
  /** The `text` of an assignment is its target and sign, such as `$name +=`. */
  | { readonly kind: 'separator' | 'pipe' | 'comma' | 'redirect' | 'assignment'; readonly text: string }

const BLANK = /(?:[^\S\n]|`\r?\n)+|#[^\n]*|<#.*?(?:#>|$)/sy
const OPERATORS = [
  ['separator', /[;\n]|&&|\|\|/y],
  ['pipe', /\|\s*/y],
  ['comma', /,\s*/y],
  ['redirect', /[1-6*]?>(?:&[12]|>)?/y],
] as const
const ASSIGNMENT = /(?:\[[\w.[\]]{1,80}\] ?)?\$[\w:]+(?:[ \t]*(?:[-+*/]?=\s*|in\s)|\+\+|--)/iy
const HASH_KEY = /(?:[\w.-]+|'[^'\n]*'|"[^"\n$]*")[ \t]*=\s*/y
const OPENER = /[$@]?\(|@?\{/y
const VARIABLE = /\$(?:\w+(?::\w+)?|\{[^{}]+\}|[?$^])/y
const BARE = /[^\s;|&,>(){}'"`$@]+|[$@]|&(?!&)/y
const HERE_STRING = /@['"][ \t]*\r?\n/y
const VERBATIM = { string: /'((?:[^']|'')*)'/y, hereString: /(.*?)(?:\r?\n|(?<=\n))'@/sy }
/** For each kind of text with variables in it: what ends it, and a stretch of it that needs no attention. */
const EXPANDABLE = {
  string: { end: /"(?!")/y, plain: /[^"`$]+|\$|""/y },
  hereString: { end: /(?:\r?\n|(?<=\n))"@/y, plain: /[^\r\n`$]+|[\r\n$]/y },
}
const ESCAPE = /`./sy
const ESCAPED: Readonly<Record<string, string>> = { '`n': '\n', '`r': '\r', '`t': '\t', '`0': '\0' }

/** @throws A `SyntaxError` for a script that PowerShell would not accept either, or that nests too deep. */
export const tokenize = (script: string): Token[] => new Scanner(script).readBody('', 0)

class Scanner {
  readonly #script: string
  #at = 0

  constructor(script: string) {
    this.#script = script
  }

  /** The tokens up to the bracket that closes `opener`, or without one up to the end. */
  readBody(opener: string, depth: number): Token[] {
    if (depth > MAX_DEPTH) throw new SyntaxError('nested too deep')
    const closer = opener.endsWith('(') ? ')' : opener ? '}' : undefined
    const tokens: Token[] = []
    while (this.#script[this.#at] !== closer) {
      if (this.#take(BLANK)) continue
      const starts = (tokens.at(-1)?.kind ?? 'separator') === 'separator'
      const target = starts && this.#take(opener === '@{' ? HASH_KEY : ASSIGNMENT)
      const token: Token = target
        ? { kind: 'assignment', text: target }
        : (this.#readOperator() ?? this.#readWord(depth))
      // A pipeline may go on at the start of the next line.
      if (token.kind === 'pipe' && starts) tokens.pop()
      tokens.push(token)
    }
    this.#at++
    return tokens
  }

  #readOperator(): Token | undefined {
    for (const [kind, pattern] of OPERATORS) {
      const text = this.#take(pattern)
      if (text) return { kind, text }
    }
    return undefined
  }

  #readWord(depth: number): Token {
    const pieces: Piece[] = []
    for (let more = this.#readPieces(depth); more; more = this.#readPieces(depth))
      for (const piece of more) pieces.push(piece)
    if (pieces.length === 0) throw new SyntaxError('a bracket has no partner')
    return { kind: 'word', pieces }
  }

  #readPieces(depth: number): Piece[] | undefined {
    const hereString = this.#take(HERE_STRING)
    if (hereString?.[1] === "'") return [{ kind: 'quoted', text: this.#expect(VERBATIM.hereString) }]
    if (hereString) return this.#readExpandable(EXPANDABLE.hereString, depth)
    if (this.#script[this.#at] === "'")
      return [{ kind: 'quoted', text: this.#expect(VERBATIM.string).replaceAll("''", "'") }]
    if (this.#take(/"/y)) return this.#readExpandable(EXPANDABLE.string, depth)
    const piece =
      this.#readGroup(OPENER, depth) ?? this.#readPiece('variable', VARIABLE) ?? this.#readPiece('bare', BARE)
    if (piece) return [piece]
    const escaped = this.#take(/`[^\r\n]/y)
    return escaped ? [{ kind: 'quoted', text: escaped.slice(1) }] : undefined
  }

  #readExpandable({ end, plain }: { end: RegExp; plain: RegExp }, depth: number): Piece[] {
    const pieces: Piece[] = [{ kind: 'quoted', text: '' }]
    while (!this.#take(end)) {
      const escaped = this.#take(ESCAPE)
      const piece = escaped
        ? ({ kind: 'quoted', text: ESCAPED[escaped] ?? escaped.slice(1) } as const)
        : (this.#readGroup(/\$\(/y, depth) ?? this.#readPiece('variable', VARIABLE) ?? this.#readPiece('quoted', plain))
      if (!piece) throw new SyntaxError('a string has no end')
      const doubled = piece.text === '""' && plain === EXPANDABLE.string.plain
      pieces.push(doubled ? { kind: 'quoted', text: '"' } : piece)
    }
    return pieces
  }

  #readGroup(opener: RegExp, depth: number): Piece | undefined {
    const text = this.#take(opener)
    return text ? { kind: 'group', text, body: this.readBody(text, depth + 1) } : undefined
  }

  #readPiece(kind: 'bare' | 'quoted' | 'variable', pattern: RegExp): Piece | undefined {
    const text = this.#take(pattern)
    return text ? { kind, text } : undefined
  }

  #expect(string: RegExp): string {
    const content = this.#match(string)?.[1]
    if (content === undefined) throw new SyntaxError('a string has no end')
    return content
  }

  #take(pattern: RegExp): string | undefined {
    return this.#match(pattern)?.[0]
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at
    const match = pattern.exec(this.#script)
    if (match) this.#at = pattern.lastIndex
    return match
  }
}
