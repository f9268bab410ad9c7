import { posix, win32 } from 'node:path'

const WINDOWS_PATH = /^(?:[a-z]:[\\/]|\\\\)/i
/** How Git Bash spells a drive. */
const DRIVE_AS_FOLDER = /^\/([a-z])(?=\/)/i

export const isAbsolute = (path: string): boolean => posix.isAbsolute(path) || win32.isAbsolute(path)

export const joinPath = (folder: string, path: string): string =>
  !folder || isAbsolute(path) ? path : posix.join(folder.replaceAll('\\', '/'), path)

/**
 * The one name of a file, however its path is spelled: absolute, with forward slashes, and on Windows in lower case.
 * It comes from the text alone, so that it is the same for a stored session. Without a folder, a path stays relative.
 */
export function fileId(path: string, folder = ''): string {
  const windows = WINDOWS_PATH.test(folder) || WINDOWS_PATH.test(path)
  if (!windows) return posix.normalize(joinPath(folder, path.replaceAll('\\', '/')))
  return win32.resolve(folder, path.replace(DRIVE_AS_FOLDER, '$1:')).replaceAll('\\', '/').toLowerCase()
}
