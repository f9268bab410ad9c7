import { asText } from '../text.ts'
import type { Call } from '../types.ts'

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)$/m

export interface PatchedFile {
  readonly action: string
  readonly path: string
  readonly body: string
}

/** The parts of an `apply_patch` call's patch, one for each file. */
export function patchedFiles({ name, input, args }: Call): PatchedFile[] {
  const patch = name === 'apply_patch' ? (asText(input) ?? asText(args.input ?? args.patch)) : undefined
  const [, ...parts] = patch?.split(FILE_HEADER) ?? []
  const files: PatchedFile[] = []
  for (let i = 0; i < parts.length; i += 3) {
    const [action = '', path = '', body = ''] = parts.slice(i, i + 3)
    files.push({ action, path: path.trim(), body })
  }
  return files
}

/** Each hunk of an update, as the text that it finds and the text that it leaves. */
export const hunksIn = (body: string): { replaces: string; text: string }[] =>
  body
    .split(/^@@.*$/m)
    .map((hunk) => ({ replaces: sideOf(hunk, '-'), text: sideOf(hunk, '+') }))
    .filter(({ replaces, text }) => replaces !== text)

/** The lines of a hunk that have this sign, and its context. */
export const sideOf = (hunk: string, sign: '+' | '-'): string =>
  hunk
    .split('\n')
    .flatMap((line) => (line.startsWith(sign) || line.startsWith(' ') ? line.slice(1) : []))
    .join('\n')
