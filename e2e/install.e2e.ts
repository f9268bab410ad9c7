import { globSync, readFileSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { BUNDLE, CHECKOUT, type RunningDsh, Scratch, tarball, writeFiles } from '@dsh-lean-loop/testkit/real'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { COMPLETED, isBefore02, isNewest, thrice, verdicts } from './support.ts'

const FOLDER = path.join(CHECKOUT, 'packages/bundle')

/** The bundle acts, and after its removal the same session goes on in the official loop. */
async function expectToWorkAndRemove(scratch: Scratch, running?: RunningDsh) {
  const dsh = running ?? (await scratch.start())
  const agent = await dsh.createAgent()
  expect(verdicts((await agent.ask('Find it.', thrice())).calls)).toEqual(['ran', 'ran', 'NO_PROGRESS'])
  await dsh.stop()

  await scratch.plugin('remove', BUNDLE)
  const resumed = await (await scratch.start()).resumeAgent(agent.sessionId)
  const { calls, ends, requests } = await resumed.ask('Again.', thrice())
  expect(verdicts(calls)).toEqual(['ran', 'ran', 'ran'])
  expect(ends).toEqual(COMPLETED)
  expect(requests.at(-1)?.tools).not.toContain('recall_context')
}

test.each([
  ['a tarball', tarball(BUNDLE)],
  ['a file: folder', `file:${FOLDER}`],
])('it installs from %s, with no copy of the host', async (_, source) => {
  await using scratch = await Scratch.create({ install: [] })
  await scratch.plugin('add', source)
  expect(globSync('node_modules/**/@deepseek-ai/*', { cwd: scratch.profileFolder })).toEqual([])
  await expectToWorkAndRemove(scratch)
})

// pnpm does the build, in the same way for every host.
test.runIf(isNewest)('it installs from a git URL, once the user allows the build', async () => {
  await using scratch = await Scratch.create({ install: [] })
  const repository = path.join(scratch.root, 'repository.git')
  const git = execa({ cwd: CHECKOUT, env: { GIT_DIR: repository, GIT_WORK_TREE: CHECKOUT } })
  await git`git init`
  await git`git add .`
  await git`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m Snapshot`
  const url = `git+${pathToFileURL(repository)}#path:packages/bundle`

  const refusal = await scratch.plugin('add', url).catch((error) => error.message)
  const [key] = refusal.match(/dsh-lean-loop@git\+\S+?(?=["']?: true)/)
  await appendFile(path.join(scratch.profileFolder, 'pnpm-workspace.yaml'), `allowBuilds:\n  '${key}': true\n`)
  await scratch.plugin('add', url)
  await expectToWorkAndRemove(scratch)
})

test.skipIf(isBefore02)('a link: install works', async () => {
  await using scratch = await Scratch.create({ install: [] })
  await scratch.plugin('add', `link:${FOLDER}`)
  await expectToWorkAndRemove(scratch)
})

test.runIf(isBefore02)('a link: install says what to use instead, and DSH runs on its own loop', async () => {
  await using scratch = await Scratch.create({ install: [] })
  await scratch.plugin('add', `link:${FOLDER}`)
  const dsh = await scratch.start()
  expect((await (await dsh.createAgent()).ask('Find it.', thrice())).ends).toEqual(COMPLETED)
  expect(dsh.output).toContain('install the tarball or a file: folder')
})

test('the row in docs/install.md keeps the official loop beside the policy, and can stay after removal', async () => {
  const [, patch] = readFileSync(path.join(CHECKOUT, 'docs/install.md'), 'utf8').match(/```yaml\n(.*?)```/s)
  await using scratch = await Scratch.create()
  await writeFiles(scratch.profileFolder, { 'cordis.patch.yml': patch })
  const dsh = await scratch.start()
  expect(await dsh.evaluate((ctx) => ctx.get('agentLoop').constructor.name)).toBe('AgentLoop')
  await expectToWorkAndRemove(scratch, dsh)
})
