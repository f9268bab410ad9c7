import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import {
  type Call,
  CHECKOUT,
  hostUnderTest,
  inOrder,
  RELEASES,
  read,
  refusalOf,
  type Scratch,
  SIMULATED,
} from '@dsh-lean-loop/testkit/real'
import { execa } from 'execa'

export const host = await hostUnderTest()

export const isBefore02 = host.version.startsWith('0.1.')

export const isSimulated = host.version === SIMULATED

/** Tests that do not depend on the host run with this one only. */
export const isNewest = host.version === RELEASES[0]

export const CODE_MODE = {
  DSH_TOOLS_MODE: host.version.startsWith('0.1.0') ? 'code' : 'ptc',
  // The sandbox hides /tmp, and with it the Node of a checkout there, which DSH 0.2 runs programs with.
  DSH_PERMISSION_MODE: 'danger-full-access',
}

/** A call that fails the same way every time. Unlike a command, it is judged the same however long it takes. */
export const DEAD_END = read('no-such-file')

/** Enough of it for the default policy to refuse the last. */
export const thrice = () => inOrder(DEAD_END, DEAD_END, DEAD_END)

export const COMPLETED = [{ kind: 'completed' }]

/** For each call, the code that it was refused with, or `ran`. */
export const verdicts = (calls: Call[]) => calls.map((call) => refusalOf(call)?.code ?? 'ran')

export const convergence = (config: object) => [{ id: 'dsh-lean-loop:loop', config: { convergence: config } }]

/** Runs the built CLI, or a root script, against a scratch home. */
export function run(scratch: Scratch, args: string[], { script = 'cli', env = {} } = {}) {
  return execa(process.execPath, [path.join(CHECKOUT, `scripts/${script}.ts`), ...args], {
    env: { ...scratch.env, DSH_BIN: scratch.host.bin, INIT_CWD: scratch.workspace, ...env },
    all: true,
    reject: false,
  })
}

/** The content of every file under a folder, by path. */
export function filesUnder(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [file, readFileSync(file, 'latin1')]))
}
