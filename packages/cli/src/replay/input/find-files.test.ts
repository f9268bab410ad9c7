import path from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../fixtures.ts'
import { findFiles } from './find-files.ts'

const folderOf = (...names) => folderWith(Object.fromEntries(names.map((name) => [name, ''])))

test('a folder gives its trajectories, exports and database, and the newest generation of each session, each once', async () => {
  const wanted = [
    '.segments/sessions.sqlite',
    'B.JSON',
    'a.json.gz',
    'deep/b.zip',
    'one/session.v4.jsonl.zstd',
    'two/session.jsonl',
  ]
  const others = ['README.md', 'node_modules/x/package.json', 'one/session.jsonl.zstd', 'one/session.v3.jsonl.zstd']
  const folder = folderOf(...wanted, ...others)
  const found = await findFiles([folder, path.join(folder, 'a.json.gz')])
  expect(found).toEqual(wanted.map((name) => path.join(folder, name)))
})

test('a path that does not exist is an error that names it', async () => {
  await expect(findFiles([path.join(folderOf(), 'typo')])).rejects.toThrow(/cannot read .*typo/)
})
