import Table from 'cli-table3'
import { Option } from 'commander'
import { printable } from './printable.ts'
import { endProgress } from './progress.ts'

export interface OutputOptions {
  json?: boolean
}

export const jsonOption = () => new Option('--json', 'print the result as JSON')

/** Prints a command's result on stdout: as JSON for programs, or through `render` for people. */
export function print<Result>(result: Result, { json }: OutputOptions, render: (result: Result) => string): void {
  endProgress()
  console.log(printable(json ? JSON.stringify(result, null, 2) : render(result)))
}

/** A table with labels in its first column and figures in the others. */
export function table(head: string[], rows: (string | number)[][]): string {
  const drawn = new Table({
    head,
    colAligns: head.map((_, column) => (column === 0 ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  })
  drawn.push(...rows.map((row) => row.map((cell) => cell.toLocaleString('en-US'))))
  return drawn.toString()
}
