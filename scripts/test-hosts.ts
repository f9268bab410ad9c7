// Runs the end-to-end tests and the in-process suite on each DSH release, or on the one in DSH_BIN.
// Arguments go to vitest and select end-to-end tests only: `pnpm test:hosts offload`.
import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { getHost, type Host, hostUnderTest, NPM_RELEASE, RELEASES, requireSandbox } from '@dsh-lean-loop/testkit/real'
import { execa } from 'execa'
import which from 'which'
import { runScript } from './run-script.ts'

const filters = process.argv.slice(2).filter((argument) => argument !== '--')

await runScript(async () => {
  requireSandbox()
  const verdicts: string[] = []
  for (const host of await chosenHosts()) {
    for (const [suite, args, env] of suitesFor(host)) {
      const title = `DSH ${host.version}, ${suite}`
      console.log(`\n${title}`)
      const { failed, durationMs } = await execa('vitest', ['run', ...args], {
        cwd: path.resolve(import.meta.dirname, '..'),
        env,
        stdio: 'inherit',
        reject: false,
      })
      verdicts.push(`${failed ? 'FAILED' : 'passed'}  ${title} (${Math.round(durationMs / 1000)} s)`)
      if (failed) process.exitCode = 1
    }
  }
  console.log(verdicts.join('\n'))
})

async function chosenHosts(): Promise<Host[]> {
  if (!process.env.DSH_BIN) return Array.fromAsync(RELEASES, getHost)
  const host = await hostUnderTest()
  return [{ ...host, bin: path.resolve(await which(host.bin)) }]
}

function* suitesFor(host: Host): Generator<[suite: string, args: string[], env: Record<string, string>]> {
  yield ['end to end', ['--config', 'vitest.e2e.config.ts', ...filters], { DSH_BIN: host.bin }]
  // `pnpm test` is the in-process suite on the npm release.
  if (filters.length === 0 && host.version !== NPM_RELEASE) yield ['in process', [], { DSH_PACKAGES: packagesOf(host) }]
}

/** The `@deepseek-ai` folder from which a host loads its packages. */
function packagesOf({ bin }: Host): string {
  const folders = createRequire(realpathSync(bin)).resolve.paths('@deepseek-ai/dsh-agent-loop') ?? []
  const found = folders.find((folder) => existsSync(path.join(folder, '@deepseek-ai/dsh-agent-loop')))
  if (!found) throw new Error(`the in-process suite needs the packages of ${bin}, and no node_modules near it has them`)
  return path.join(found, '@deepseek-ai')
}
