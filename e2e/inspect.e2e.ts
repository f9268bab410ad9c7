import { existsSync } from 'node:fs'
import { mkdir, symlink } from 'node:fs/promises'
import path from 'node:path'
import { BUNDLE, OFFLOAD, Scratch, writeFiles } from '@dsh-lean-loop/testkit/real'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import which from 'which'
import { filesUnder, host, isNewest, isSimulated, run } from './support.ts'

const INSPECT = ['inspect', '--profile', 'headless']
const MISTYPED = '- { id: "dsh-lean-loop:loop", config: { convergence: { softBudget: 3 } } }'
const USUAL_WARNINGS = isSimulated ? [expect.stringContaining('is newer than')] : []

async function inspect(scratch: Scratch, ...args: string[]) {
  const { stdout, exitCode } = await run(scratch, [...INSPECT, '--json', ...args])
  return { exitCode, ...JSON.parse(stdout) }
}

test('a home that DSH has never used is safe to switch, and stays unused', async () => {
  await using scratch = await Scratch.create({ install: [] })

  expect(await inspect(scratch)).toMatchObject({
    exitCode: 0,
    hostVersion: host.version,
    officialLoopDisabled: true,
    replacementEnabled: true,
    configKept: true,
    bundleAlreadySelected: false,
    activeLoopCount: 1,
    hostNewerThanTested: isSimulated,
    warnings: USUAL_WARNINGS,
  })
  expect(filesUnder(scratch.root)).toEqual({})
})

test('it sees installed bundles, changes no file, sends nothing and prints no config value', async () => {
  await using scratch = await Scratch.create({ install: [OFFLOAD, BUNDLE] })
  await writeFiles(scratch.profileFolder, {
    'cordis.patch.yml': `
- { id: agent-loop, config: { agents: [], maxParallelToolCalls: !!js 1 + 2 } }
- { id: context-offload, disabled: true }
- { id: llm-deepseek, config: { baseURL: 'http://127.0.0.1/private-path' } }`,
  })
  const before = filesUnder(scratch.home)

  const report = await inspect(scratch)
  expect(report).toMatchObject({ exitCode: 0, bundleAlreadySelected: true, configKept: true, warnings: USUAL_WARNINGS })
  expect(JSON.stringify(report)).not.toContain('private-path')
  expect(filesUnder(scratch.home)).toEqual(before)
  expect(scratch.model.requests).toEqual([])
})

test.runIf(isNewest)('overrides that would break the install or the removal are named with their files', async () => {
  await using scratch = await Scratch.create({
    install: [],
    files: { 'off.yml': '- { id: agent-loop, disabled: true }' },
  })
  await writeFiles(scratch.home, { 'cordis.patch.yml': MISTYPED })

  expect(await inspect(scratch)).toMatchObject({
    exitCode: 1,
    problems: [{ breaks: 'install', files: [path.join(scratch.home, 'cordis.patch.yml')] }],
  })
  await writeFiles(scratch.home, { 'cordis.patch.yml': '[]' })
  expect(await inspect(scratch, '--patch', 'off.yml')).toMatchObject({
    exitCode: 1,
    activeLoopCount: 1,
    problems: [{ breaks: 'removal', files: expect.arrayContaining([path.join(scratch.workspace, 'off.yml')]) }],
  })
})

test.runIf(isNewest).each([
  ['an unknown profile', ['--profile', 'nope'], /profile "nope" does not exist/],
  ['a missing dsh', ['--dsh', './no-dsh'], /cannot find \.\/no-dsh/],
  ['a path as the profile', ['--profile', '../web'], /a name, not a path/],
])('%s is an error with a cause and no stack', async (_, args, cause) => {
  await using scratch = await Scratch.create({ install: [] })
  const { stderr, exitCode } = await run(scratch, ['inspect', ...args])
  expect(exitCode).toBe(1)
  expect(stderr).toMatch(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test.runIf(isNewest)('setup:local prints the command, and installs only when asked and when it is safe', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const env = { XDG_DATA_HOME: path.join(scratch.root, "user's data") }
  const setUp = (...args: string[]) => run(scratch, ['--profile', 'headless', ...args], { script: 'setup-local', env })

  expect((await setUp()).stdout).toMatch(/plugin --profile headless add '.*\.tgz'$/m)
  await writeFiles(scratch.home, { 'cordis.patch.yml': MISTYPED })
  expect(await setUp('--install')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('Nothing was installed'),
  })
  expect(Object.keys(filesUnder(scratch.home))).toHaveLength(1)

  await writeFiles(scratch.home, { 'cordis.patch.yml': '[]' })
  expect(await setUp('--install')).toMatchObject({ exitCode: 0 })
  const { requests } = await (await scratch.agent()).ask('Hello.')
  expect(requests[0].tools).toContain('retry_failed_write')
})

test.runIf(isNewest)('the commands that setup:local prints work as printed for a user who has no pnpm', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const bin = path.join(scratch.root, 'bin')
  await mkdir(bin)
  for (const name of ['node', 'npx']) await symlink(await which(name), path.join(bin, name))
  const folders = process.env.PATH.split(path.delimiter)
  const PATH = [bin, ...folders.filter((folder) => !existsSync(path.join(folder, 'pnpm')))].join(path.delimiter)
  // As under `npx pnpm@12 setup:local`, the script itself does have one.
  const lent = path.join(scratch.root, 'node_modules/.bin')
  await mkdir(lent, { recursive: true })
  await symlink(await which('pnpm'), path.join(lent, 'pnpm'))
  const env = { PATH: lent + path.delimiter + PATH, XDG_DATA_HOME: path.join(scratch.root, "user's data") }
  const { stdout } = await run(scratch, ['--profile', 'headless', '--json'], { script: 'setup-local', env })
  const { install, remove } = JSON.parse(stdout).commands

  const installed = () => existsSync(path.join(scratch.profileFolder, 'node_modules', BUNDLE))
  const shell = execa({ shell: true, cwd: scratch.workspace, env: { ...scratch.env, PATH } })
  await shell(install)
  expect(installed()).toBe(true)
  await shell(remove)
  expect(installed()).toBe(false)
})
