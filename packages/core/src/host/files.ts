import type { FileOnDisk } from '../types.ts'
import { optional } from './context.ts'
import type { HostAgent } from './types.ts'

/** A larger file is not compared with what would replace it. */
const MAX_FILE_BYTES = 2 * 1024 * 1024

/** Looks at a file through the host's `fs` service, which does not count as the model having read it. */
export async function findFile({ ctx, session }: HostAgent, path: string): Promise<Omit<FileOnDisk, 'id'> | undefined> {
  const fs = optional(ctx, 'fs')
  if (!fs) return undefined
  const cwd = optional(ctx, 'workingDirectory')?.get(session) ?? session.header.cwd
  try {
    const target = await fs.resolve(path, { cwd })
    const info = await fs.stat(target)
    const comparable = info?.type === 'file' && (info.size ?? Infinity) <= MAX_FILE_BYTES
    return {
      absolutePath: target.displayPath,
      version: info?.version,
      text: async () => (comparable ? fs.readText(target).catch(() => undefined) : undefined),
    }
  } catch {
    // The host's own tool will meet the same bad path and say why.
    return undefined
  }
}
