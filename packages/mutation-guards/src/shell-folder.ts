import { type Agent, type Call, type Entry, follow, isAbsolute, isShell, joinPath } from '@dsh-lean-loop/core'

const PLAIN_FOLDER = /^[^-~$`*?][^$`*?]*$/

/** Where the `cd` commands so far have left a persistent shell. Undefined when one of them was unclear or failed. */
class ShellFolder {
  path: string | undefined = ''

  observe(entry: Entry): void {
    if (!('result' in entry) || !isShell(entry.call.name) || entry.result.status === 'refused') return
    const { directory } = entry.call.meaning
    if (directory === undefined || directory === '') {
      // The host starts a new shell after a timeout.
      if (entry.result.status === 'timeout' && this.path) this.path = undefined
    } else if (entry.result.status !== 'ok' || !PLAIN_FOLDER.test(directory)) this.path = undefined
    else
      this.path = this.path === undefined && !isAbsolute(directory) ? undefined : joinPath(this.path ?? '', directory)
  }
}

const shellFolderOf = follow(() => new ShellFolder())

/** The folder that a call's relative paths start from, relative to the working folder. Undefined if it is unknown. */
export const startFolderOf = ({ name }: Call, agent: Agent): string | undefined =>
  isShell(name) && agent.hasPersistentShell(name) ? shellFolderOf(agent.history).path : ''
