import { realpath } from 'node:fs/promises'
import { findPackageJSON } from 'node:module'
import { pathToFileURL } from 'node:url'

/** A file from which the packages of the DSH behind the command `bin` resolve, and with them its list of prices. */
export async function dshUrlOf(bin: string): Promise<string> {
  const command = await realpath(bin)
  // With pnpm and on Windows, the command is a script beside the package and no link into it.
  const manifest = await Promise.try(() => realpath(findPackageJSON('@deepseek-ai/dsh', command) as string)).catch(
    () => command,
  )
  return pathToFileURL(manifest).href
}
