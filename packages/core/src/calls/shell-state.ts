import { joinPath } from './file-id.ts'
import type { Value } from './shell-command.ts'

/** Filling in variables can double a text with each line, so a script gets only this many characters of it. */
const MAX_FILLED_CHARS = 1024 * 1024
const MAX_DIRECTORY_CHARS = 1024

/** What a script has set so far, as far as its text tells: its variables and its directory. */
export class ShellState {
  directory: string | undefined = ''
  readonly #variables = new Map<string, string | undefined>()
  #parent?: ShellState
  #budget = { chars: MAX_FILLED_CHARS }

  /** The state of a subshell, whose changes do not reach this one. */
  fork(): ShellState {
    const child = new ShellState()
    child.directory = this.directory
    child.#parent = this
    child.#budget = this.#budget
    return child
  }

  /** The value of a variable, or else the words by which the script names it. */
  expand(name: string, written: string): Value {
    const text = this.#lookUp(name)
    this.#budget.chars -= text?.length ?? 0
    return text === undefined || this.#budget.chars < 0 ? { text: written, literal: false } : { text, literal: true }
  }

  /** Without a literal value, the variable is unknown from here on. */
  assign(name: string, value?: Value): void {
    this.#variables.set(name, value?.literal ? value.text : undefined)
  }

  /** Without a literal target, the directory is unknown from here on. */
  move(target?: Value): void {
    const known = target?.literal && /^[^~-]/.test(target.text) && this.directory !== undefined
    const directory = known ? joinPath(this.directory ?? '', target.text) : undefined
    this.directory = directory && directory.length <= MAX_DIRECTORY_CHARS ? directory : undefined
  }

  #lookUp(name: string): string | undefined {
    return this.#variables.has(name) || !this.#parent ? this.#variables.get(name) : this.#parent.#lookUp(name)
  }
}
