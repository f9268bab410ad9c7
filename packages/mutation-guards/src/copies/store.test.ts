import { chmodSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { scratchFolder } from '../../test/setup.ts'
import { isCredentialFile } from './credentials.ts'
import { restore } from './restore.ts'
import { Store } from './store.ts'

const keep = (store, path) =>
  store.keep('session', Buffer.from('old text'), { path, mode: 0o644, after: null, announced: true })
const recordOf = ({ file }) => file.replace(/copy$/, 'json')
const pathsIn = (store) => store.list('session').map(({ path }) => path)

vi.mock('node:fs', { spy: true })

afterEach(() => vi.useRealTimers())

it('opens after a crash at any point, and beside records of a later version', () => {
  const folder = scratchFolder()
  const store = new Store(folder)
  const [, unrecorded, torn, later] = ['/whole', '/b', '/c', '/d'].map((path) => keep(store, path))
  rmSync(recordOf(unrecorded))
  truncateSync(recordOf(torn), 20)
  writeFileSync(recordOf(later), JSON.stringify({ ...later, version: 2 }))
  expect(pathsIn(new Store(folder))).toEqual(['/whole'])
})

it('never restores a copy that a crash has cut short', () => {
  const folder = scratchFolder()
  const copy = keep(new Store(join(folder, 'copies')), join(folder, 'a.txt'))
  truncateSync(copy.file, 3)
  expect([restore(copy), readdirSync(folder)]).toEqual(['damaged', ['copies']])
})

it('leaves nothing half written when the disk fills up', async () => {
  const folder = scratchFolder()
  const store = new Store(join(folder, 'copies'))
  const copy = keep(store, join(folder, 'a.txt'))
  const fs = await vi.importActual('node:fs')
  const fillUp = (path) => {
    fs.writeFileSync(path, 'ol')
    throw new Error('ENOSPC: no space left on device')
  }
  vi.mocked(writeFileSync).mockImplementationOnce(fillUp).mockImplementationOnce(fillUp)
  expect(keep(store, '/b')).toBeUndefined()
  expect(() => restore(copy)).toThrow('ENOSPC')
  expect([readdirSync(folder), readdirSync(join(folder, 'copies')).length]).toEqual([['copies'], 2])
})

it('uses no spare folder that others can enter', () => {
  const [usual, spare] = [scratchFolder(), scratchFolder()]
  chmodSync(spare, 0o777)
  const about = { path: '/a', mode: 0o644, after: null, announced: true }
  new Store(usual, spare).keep('session', Buffer.from('old'), about, (folder) => folder !== usual)
  expect([readdirSync(usual).length, readdirSync(spare)]).toEqual([2, []])
})

it('lets the oldest copies go, by age and by size, and nothing else in its folder', () => {
  const folder = scratchFolder()
  const store = new Store(folder)
  writeFileSync(join(folder, 'mine.txt'), '')
  keep(store, '/aged')
  vi.useFakeTimers({ now: Date.now() + 15 * 24 * 3600 * 1000 })
  keep(store, '/older')
  store.prune()
  expect([pathsIn(store), readdirSync(folder).length]).toEqual([['/older'], 3])

  // A copy's size is read from its name.
  writeFileSync(join(folder, `${Date.now() + 1}-${256 * 2 ** 20 - 10}-${'0'.repeat(16)}-00000000.copy`), '')
  vi.advanceTimersByTime(5)
  keep(store, '/newer')
  store.prune()
  expect([pathsIn(store), readdirSync(folder)]).toEqual([['/newer'], expect.arrayContaining(['mine.txt'])])
})

it('tells credential files from code and examples about them', () => {
  const secret = [
    '.env',
    'a/.env.production',
    'prod.env',
    'C:\\Users\\a\\.ssh\\config',
    'tls.KEY',
    'id_ed25519',
    '.npmrc',
    '.git-credentials',
    'secrets.yaml',
    '.credentials.yaml',
    'gcp-service-account.json',
    'token.txt',
    '.env-prod',
    'server.key.bak',
    'serviceAccountKey.json',
  ]
  const plain = ['.env.example', 'env.ts', 'secrets.py', 'auth.ts', 'tokenizer.json', 'keys.md', 'environment.yml']
  expect([...secret, ...plain].filter((path) => isCredentialFile(path))).toEqual(secret)
  expect(isCredentialFile('notes.txt', `-----BEGIN RSA ${'PRIVATE KEY'}-----`)).toBe(true)
})
