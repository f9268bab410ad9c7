/** One command of a Bash or PowerShell script, wherever it stands: in a pipeline, a loop or a substitution. */
export interface SimpleCommand {
  /**
   * In lower case, without its folder or `.exe`, and in full for a PowerShell alias.
   * It is `=` for a bare assignment, `:` for a bare redirection, and empty for what could not be parsed.
   */
  readonly program: string
  /** Without quotes, and with the variables that the script has set filled in. Other expansions stay as written. */
  readonly args: readonly string[]
  /** Whether every argument is known exactly. */
  readonly literal: boolean
  readonly outputs: readonly Output[]
  /** The text of its heredoc or here-string, unless a command supplies some of it. */
  readonly heredoc?: string
  /** The command before it in its pipeline. */
  readonly pipedFrom?: SimpleCommand
  /** Where it runs, relative to where the script starts. Absent when that is unknown. */
  readonly directory?: string
  /** Whether it may run never or many times, for a reason other than the failure of a command before it. */
  readonly conditional: boolean
  /** Whether the script takes its output as a value. */
  readonly captured: boolean
}

/** A file that a command's output is redirected to. */
export interface Output {
  readonly path: string
  readonly append: boolean
  readonly stdout: boolean
  /** Whether the path is known exactly. */
  readonly literal: boolean
}

/** What a word of a script stands for. */
export interface Value {
  readonly text: string
  readonly literal: boolean
}

/** Stands for whatever a script does that its parser could not follow. */
export const UNPARSED: SimpleCommand = {
  program: '',
  args: [],
  literal: false,
  outputs: [],
  conditional: false,
  captured: false,
}

/** No script that a model writes nests deeper. The limit keeps the stack small and the cost linear. */
export const MAX_DEPTH = 32

/** `./test` keeps its folder, since it is the project's own program and not the system's. */
export function programOf(word: string): string {
  const folderEnd = Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\'))
  const name = folderEnd === 1 && word.startsWith('.') ? word : word.slice(folderEnd + 1)
  return name.toLowerCase().replace(/\.exe$/, '')
}

export const joinValues = (values: readonly Value[], separator = ''): Value => ({
  text: values.map(({ text }) => text).join(separator),
  literal: values.every(({ literal }) => literal),
})
