// Runs the in-process and the end-to-end tests on each host, or on the one in DSH_BIN.
// Arguments go to vitest and select end-to-end tests only: `pnpm test:hosts offload`.
import path from 'node:path'
import { getHost, type Host, hostUnderTest, RELEASES, requireSandbox } from '@dsh-lean-loop/testkit/real'
import { execa } from 'execa'
import { runScript } from './run-script.ts'

const filters = process.argv.slice(2).filter((argument) => argument !== '--')

await runScript(async () => {
  requireSandbox()
  const hosts = process.env.DSH_BIN ? [await hostUnderTest()] : await Array.fromAsync(RELEASES, getHost)
  const verdicts: string[] = []
  for (const host of hosts) {
    // The command-line tool's own tests are the same on every host.
    const projects = host === hosts[0] ? [] : ['--project', `DSH ${host.version}`]
    if (filters.length === 0) verdicts.push(await runSuite(host, 'in process', projects))
    verdicts.push(await runSuite(host, 'end to end', ['--config', 'vitest.e2e.config.ts', ...filters]))
  }
  console.log(verdicts.join('\n'))
})

async function runSuite(host: Host, suite: string, args: string[]): Promise<string> {
  const title = `DSH ${host.version}, ${suite}`
  console.log(`\n${title}`)
  const { failed, durationMs } = await execa('vitest', ['run', ...args], {
    cwd: path.resolve(import.meta.dirname, '..'),
    env: { DSH_BIN: host.bin, DSH_PACKAGES: undefined },
    stdio: 'inherit',
    reject: false,
  })
  if (failed) process.exitCode = 1
  return `${failed ? 'FAILED' : 'passed'}  ${title} (${Math.round(durationMs / 1000)} s)`
}
