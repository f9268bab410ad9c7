import path from 'node:path'
import { Option } from 'commander'
import { execa } from 'execa'
import which from 'which'

/** The user's own DSH. */
export interface Dsh {
  bin: string
  version: string
}

export const dshOption = () => new Option('--dsh <path>', 'the dsh executable').env('DSH_BIN').default('dsh')

export async function findDsh(command: string): Promise<Dsh> {
  const found = await which(command, { nothrow: true })
  if (!found) throw new Error(`cannot find ${command}: install DSH, or give its executable with --dsh or DSH_BIN`)
  const bin = path.resolve(found)
  return { bin, version: (await runDsh(bin, ['--version'])).stdout.trim() }
}

/** Runs a `dsh` command that ends by itself, in `home` if one is given. */
export async function runDsh(bin: string, args: string[], home?: string) {
  const result = await execa(bin, args, { cwd: home, env: home ? homeEnv(home) : {}, stdin: 'ignore', reject: false })
  if (result.failed) throw new Error(`dsh failed: ${causeIn(result.stderr) || result.shortMessage}`)
  return result
}

export const homeEnv = (home: string) => ({ DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' })

/** The message in what a crashed Node process printed, without its source excerpt and stack. */
export function causeIn(stderr: string): string {
  return (/^\w*Error: (.*)$/m.exec(stderr)?.[1] ?? stderr).trim()
}
