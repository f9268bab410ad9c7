import { type Call, patchedFiles } from '@dsh-lean-loop/core'
import { hashOf, type PlainLine, plainLines } from './lines.ts'

/** A call, and the id by which the model can name it. */
export type NamedCall = Call & { readonly handle: string }

/** A text in the model's view, at which a fold can point. */
export interface Source {
  readonly call: NamedCall
  readonly part: 'result' | 'arguments'
  /** One for each line. This is all that is held: the lines are made again when a fold needs them. */
  readonly hashes: Int32Array
  readonly lines: () => readonly PlainLine[]
}

/** A shorter repeat saves too little beside the marker that would stand for it. */
export const MIN_REPEAT_CHARS = 140
/** What an edit took out of a file is in view too, but to point at it would suggest that the edit wrote it. */
const REMOVED_TEXT = /^old/

export const sourcesInResult = (call: NamedCall, text: string): Source[] =>
  text.length < MIN_REPEAT_CHARS ? [] : [toSource(call, 'result', () => plainLines(call.name, text.split('\n')))]

/** The text that the model wrote in a call: a file, a replacement, a heredoc, or what a patch leaves in its files. */
export function sourcesInArguments(call: NamedCall): Source[] {
  if (patchedFiles(call).length > 0) return [toSource(call, 'arguments', () => patchedLines(call))]
  return Object.entries(call.args)
    .filter(([key, value]) => typeof value === 'string' && value.length >= MIN_REPEAT_CHARS && !REMOVED_TEXT.test(key))
    .map(([key]) => toSource(call, 'arguments', () => writtenLines(call.args[key] as string)))
}

function toSource(call: NamedCall, part: Source['part'], lines: Source['lines']): Source {
  return { call, part, lines, hashes: new Int32Array(lines().map(hashOf)) }
}

const writtenLines = (text: string): PlainLine[] => text.split(/\r?\n/).map((line) => ({ text: line }))

const patchedLines = (call: Call): PlainLine[] =>
  patchedFiles(call)
    .flatMap(({ body }) => writtenLines(body))
    .flatMap(({ text }) => (text.startsWith('-') ? [] : [{ text: text.replace(/^[+ ]/, '') }]))
