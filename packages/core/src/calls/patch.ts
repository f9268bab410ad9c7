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
