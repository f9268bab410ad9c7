import { expect, it } from 'vitest'
import { fileId } from './file-id.ts'

it.each([
  ['/app', '/app/a.ts', ['a.ts', './a.ts', '/app/a.ts', 'src/../a.ts', '.\\a.ts', '//app//a.ts']],
  ['C:\\App', 'c:/app/src/a.ts', ['src\\a.ts', 'SRC/A.ts', 'c:\\app\\src\\a.ts', 'C:/App/src/a.ts', '/c/App/src/a.ts']],
  ['\\\\box\\share\\app', '//box/share/app/a.ts', ['a.ts', '\\\\box\\share\\app\\a.ts']],
  [undefined, 'src/a.ts', ['src/a.ts', './src/a.ts']],
])('in %s, every spelling of a file has one id', (folder, id, spellings) => {
  expect(spellings.map((path) => fileId(path, folder))).toEqual(spellings.map(() => id))
})

it('tells apart files that share the end of their paths, or differ in case outside Windows', () => {
  const paths = ['index.ts', 'src/index.ts', 'lib/src/index.ts', '/src/index.ts', 'Index.ts']
  expect(new Set(paths.map((path) => fileId(path, '/app'))).size).toBe(paths.length)
})
