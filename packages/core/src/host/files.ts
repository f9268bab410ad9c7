import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { FileOnDisk } from '../types.ts'
import { optional } from './context.ts'
import type { HostAgent } from './types.ts'

/** A larger file is never read. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024

/** Where DSH keeps the user's data. */
export function dshHome(): string {
  const set = process.env.DSH_HOME ?? ''
  return set.trim() ? resolve(set.replace(/^~(?=$|[\\/])/, homedir)) : join(homedir(), '.dsh')
}

/** Looks at a file through the host's `fs` service, which does not count as the model having read it. */
export async function findFile({ ctx, session }: HostAgent, path: string): Promise<Omit<FileOnDisk, 'id'> | undefined> {
  const fs = optional(ctx, 'fs')
  if (!fs) return undefined
  const cwd = optional(ctx, 'workingDirectory')?.get(session) ?? session.header.cwd
  try {
    const target = await fs.resolve(path, { cwd })
    const info = await fs.stat(target)
    const size = info?.type === 'file' ? info.size : undefined
    const read = async <Content>(how: () => Promise<Content>) =>
      size !== undefined && size <= MAX_FILE_BYTES ? how().catch(() => undefined) : undefined
    return {
      absolutePath: target.displayPath,
      version: info?.version,
      size,
      text: () => read(() => fs.readText(target)),
      bytes: () => read(() => fs.readBytes(target, undefined, MAX_FILE_BYTES)),
    }
  } catch {
    // The host's own tool will meet the same bad path and say why.
    return undefined
  }
}
