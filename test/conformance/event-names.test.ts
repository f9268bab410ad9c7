import { globSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { HOST_FOLDER } from '@dsh-lean-loop/testkit'
import { RELEASES } from '@dsh-lean-loop/testkit/real'
import { expect, it } from 'vitest'
import { VERSION } from './probe.ts'

const [V021, V023, V015, V010] = RELEASES
const PACKAGES = path.join(import.meta.dirname, '../../packages')

/** The events that only some hosts have. Every other name must be known to all. */
const ONLY_ON = {
  'assistant/chunk': [V010],
  'tool/code-dispatch': [V010],
  'assistant/attempt': [V015, V021, V023],
  'tool/ptc-dispatch': [V015, V021, V023],
  'system/message': [V015, V021, V023],
  'model/selection': [V015, V021, V023],
  'developer/message': [V021, V023],
  'working-directory/change': [V021],
  'workspace-root/change': [V023],
}

const namesIn = (files: string[]) =>
  new Set(
    files.flatMap((file) =>
      Array.from(readFileSync(file, 'utf8').matchAll(/['"]([a-z-]+(?:\/[a-z-]+)+)['"]/g), ([, name]) => name),
    ),
  )

it.runIf(RELEASES.includes(VERSION))('each event that core names is one that the host has', () => {
  const sources = globSync(['core/src/host/*.ts', 'bundle/cordis.patch.yml'], {
    cwd: PACKAGES,
    exclude: ['**/*.test.ts'],
  })
  const ours = [...namesIn(sources.map((file) => path.join(PACKAGES, file)))].filter(
    (name) => !/^(application|text|dsh-lean-loop)\//.test(name),
  )
  // The packages that migrate old sessions name the events of earlier releases.
  const current = readdirSync(HOST_FOLDER).filter((name) => !/session-(format|persistence)|tool-skill/.test(name))
  const hosts = namesIn(globSync(current.map((name) => path.join(HOST_FOLDER, name, 'lib/index.js'))))

  expect(ours).toEqual(expect.arrayContaining(['agent/pre-step', ...Object.keys(ONLY_ON)]))
  const expected = (name: string) => ONLY_ON[name]?.includes(VERSION) ?? true
  expect(ours.filter((name) => hosts.has(name) !== expected(name))).toEqual([])
})
