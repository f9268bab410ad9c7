import { globSync, readFileSync } from 'node:fs'
import { mkdtempDisposable } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { CHECKOUT, inOrder, Scratch, tarball, writeFiles } from '@dsh-lean-loop/testkit/real'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { DEAD_END, host, isNewest } from './support.ts'

const CLI = '@dsh-lean-loop/cli'

const read = (file: string) => readFileSync(path.resolve(CHECKOUT, file), 'utf8')
const published = globSync('packages/*/package.json', { cwd: CHECKOUT })
  .map((file) => JSON.parse(read(file)))
  .filter((manifest) => !manifest.private)
const libraries = published.filter(({ name }) => name !== CLI)

const codeEntries = ({ exports }) => Object.keys(exports).filter((entry) => exports[entry].types)
const tool = (name: string, args: string[], cwd = CHECKOUT) =>
  execa(name, args, { cwd, preferLocal: true, localDir: CHECKOUT, all: true, reject: false })

async function expectSuccess(running: ReturnType<typeof tool>) {
  const { all, stdout, exitCode } = await running
  expect(exitCode, all).toBe(0)
  return stdout
}

describe.runIf(isNewest)('the tarballs', () => {
  test.each(published)('$name passes publint', ({ name }) =>
    expectSuccess(tool('publint', ['--strict', tarball(name)])),
  )

  test.each(libraries)('$name has types that resolve', (manifest) =>
    expectSuccess(
      tool('attw', [tarball(manifest.name), '--profile', 'esm-only', '--entrypoints', ...codeEntries(manifest)]),
    ),
  )

  test.each(published.filter(({ dsh }) => dsh?.bundle))(
    'each entry of $name has its texts and icon',
    async (manifest) => {
      const { resolve } = createRequire(path.join(CHECKOUT, 'packages/cli/package.json'))
      const packed = await expectSuccess(tool('tar', ['-tzf', tarball(manifest.name)]))
      const folder = path.dirname(resolve(`${manifest.name}/package.json`))
      for (const entry of codeEntries(manifest)) {
        const files = ['locale/en.json', 'locale/zh.json', 'icon'].map((file) =>
          resolve(path.posix.join(manifest.name, entry, file)),
        )
        for (const file of files) expect(packed).toContain(`package/${path.relative(folder, file)}`)
        const [en, zh] = files.slice(0, 2).map((file) => JSON.parse(read(file)).meta)
        expect(en).toEqual({ title: expect.any(String), description: expect.any(String) })
        expect(zh).toEqual({
          title: expect.stringMatching(/\p{sc=Han}/u),
          description: expect.stringMatching(/\p{sc=Han}/u),
        })
      }
    },
  )

  test('a fresh TypeScript project compiles against them, and can import every entry', async () => {
    await using project = await mkdtempDisposable(path.join(tmpdir(), 'lean-consumer-'))
    const entries = libraries.flatMap((manifest) =>
      codeEntries(manifest).map((entry) => path.posix.join(manifest.name, entry)),
    )
    const { overrides } = parse(read('pnpm-workspace.yaml'))
    await writeFiles(project.path, {
      'package.json': JSON.stringify({ type: 'module' }),
      'pnpm-workspace.yaml': stringify({ overrides }),
      'tsconfig.json': JSON.stringify({
        compilerOptions: { strict: true, noEmit: true, module: 'nodenext', target: 'esnext', types: ['node'] },
      }),
      'entries.ts': entries.map((entry, index) => `export * as entry${index} from '${entry}'`).join('\n'),
      'host.ts': `import type { Context } from '@deepseek-ai/cordis'
        import offload from '@dsh-lean-loop/context-offload'
        import policy from 'dsh-lean-loop/policy'
        export async function mount(ctx: Context) {
          await ctx.plugin(policy, { runtimePolicy: { mode: 'observe' } })
          await ctx.plugin(offload, { retainUnits: 4 })
          // @ts-expect-error: the config is typed
          await ctx.plugin(policy, { runtimePolicy: { mode: 'loud' } })
        }`,
    })
    const peers = [
      '@deepseek-ai/cordis@4.0.1',
      '@deepseek-ai/dsh-agent-loop@0.1.0-rc.8',
      '@deepseek-ai/dsh-scope@0.1.0-rc.8',
      '@types/node@24',
    ]
    await expectSuccess(tool('pnpm', ['add', ...peers, ...libraries.map(({ name }) => tarball(name))], project.path))

    await expectSuccess(tool('tsc', [], project.path))
    await expectSuccess(tool(process.execPath, ['entries.ts'], project.path))
  })

  test('the CLI works when npm installs it outside the checkout', async () => {
    await using scratch = await Scratch.create({ install: [], files: { 'package.json': '{}' } })
    await scratch.write({
      'live.yml': stringify({
        model: 'deepseek-flash',
        protocol: 'deepseek',
        apiKeyEnv: 'UNSET',
        task: 'Wait.',
        workspace: '.',
        check: 'exit 0',
      }),
    })
    await expectSuccess(tool('npm', ['install', '--no-audit', tarball(CLI)], scratch.workspace))

    const cli = async (line: string) => {
      const options = { cwd: scratch.workspace, env: { ...scratch.env, DSH_BIN: host.bin } }
      return JSON.parse(
        (await execa('node_modules/.bin/dsh-lean-loop', [...line.split(' '), '--json'], options)).stdout,
      )
    }
    expect(await cli('experiment')).toMatchObject({ passed: true })
    expect(await cli('inspect')).toMatchObject({ safeToSwitch: true })
    expect(await cli('live --config live.yml --variant convergence')).toMatchObject({ sent: false })

    await (await scratch.agent()).ask('Find it.', inOrder(DEAD_END))
    expect(await cli('replay --html replay.html')).toMatchObject({ totals: { calls: 1 } })
  })
})
