import ora from 'ora'
import { printable } from './printable.ts'

const line = ora({ stream: process.stderr, discardStdin: false })

/** Says on stderr what long work is doing now. A terminal shows one changing line; a log gets a line for each call. */
export function progress(text: string): void {
  line.start(printable(text)).render()
}

export function endProgress(): void {
  line.stop()
}
