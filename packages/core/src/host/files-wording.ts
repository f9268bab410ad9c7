/** What DSH's tools put around, or in place of, the content of a file. None of it belongs in one. */

export const HOST_MARKERS: readonly RegExp[] = [
  /^\((?:Output capped\. )?Showing lines \d+-\d+(?: of \d+)?\. Use offset=\d+ to continue\.\)/,
  /^\(End of file - total \d+ lines\)/,
  /\.\.\. \(line truncated to \d+ chars\)$| \(line truncated\)$/,
  /^\[\.\.\. tool result middle pruned \.\.\.\]/,
  /^\[output truncated; full output: /,
  /^\(Omitted \d+ bytes\./,
  /<response clipped><NOTE>/,
  /^(?:<path>.*<content> ?)?(?:Created|Updated) file(?: ?<\/content>)?$/,
  /^The file .+ has been (?:(?:updated|edited) successfully|updated\. All occurrences were successfully replaced)\.$/,
  /^New file created successfully at: /,
]

/** As `read` numbers a line, and as `str_replace_editor` and `cat -n` do. */
const LINE_NUMBER = /^(?:\d+:(?: |$)| {1,5}\d+(?:\t| {2}))/

/** The line of the file that a reader's numbered line shows. */
export const withoutLineNumber = (shown: string): string | undefined =>
  LINE_NUMBER.test(shown) ? shown.replace(LINE_NUMBER, '') : undefined
