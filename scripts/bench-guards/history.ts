import { execFileSync } from 'node:child_process'
import { hunksIn } from '../../packages/core/src/calls/patch.ts'

/** One commit's change to one text file. */
export interface Revision {
  readonly commit: string
  readonly path: string
  readonly before: string
  readonly after: string
  /** The change as edits, one for each hunk of its diff. */
  readonly edits: readonly { readonly replaces: string; readonly text: string }[]
}

const COMMITS_AT_ONCE = 50
const BLOBS = /^index (\w+)\.\.(\w+) 100\d+\n--- a\/([^\t\n]+)/m

/** The changes to existing files in the newest commits of a repository. Merges are left out. */
export function* revisionsOf(repository: string, maxCommits: number): Generator<Revision> {
  const git = (args: string, input?: string) =>
    execFileSync('git', ['-C', repository, '-c', 'core.quotePath=false', ...args.split(' ')], {
      input,
      maxBuffer: 2 ** 31,
      stdio: 'pipe',
    })
  const commits = git(`rev-list --no-merges -n ${maxCommits} HEAD`).toString().trim().split('\n')
  while (commits.length > 0) {
    const batch = `${commits.splice(0, COMMITS_AT_ONCE).join('\n')}\n`
    const log = git('diff-tree --stdin -r -p --full-index --diff-filter=M', batch).toString()
    const diffs = log.split(/^(?=[\da-f]{40,64}$)/m).flatMap(diffsOf)
    const texts = blobsIn(git('cat-file --batch', diffs.flatMap(({ blobs }) => blobs).join('\n')))
    for (const { blobs: _, ...diff } of diffs) {
      yield { ...diff, before: texts.next().value ?? '', after: texts.next().value ?? '' }
    }
  }
}

function diffsOf(commitLog: string) {
  const [commit = '', ...files] = commitLog.split(/\ndiff --git /)
  return files.flatMap((file) => {
    const [, before, after, path] = BLOBS.exec(file) ?? []
    const edits = hunksIn(file.slice(file.indexOf('\n@@')))
    return path ? { commit: commit.slice(0, 10), path, blobs: [before, after], edits } : []
  })
}

function* blobsIn(batch: Buffer): Generator<string, undefined> {
  for (let start = 0; start < batch.length; ) {
    const body = batch.indexOf('\n', start) + 1
    const header = batch.toString('utf8', start, body - 1)
    const size = Number(header.split(' ')[2])
    if (Number.isNaN(size)) throw new Error(`git has no such object: ${header}`)
    yield batch.toString('utf8', body, body + size)
    start = body + size + 1
  }
}
