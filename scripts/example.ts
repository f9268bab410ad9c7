// Runs one folder of examples/: `pnpm example full-bundle`.
import { globSync } from 'node:fs'
import path from 'node:path'
import { Argument, Command } from 'commander'
import { runScript } from './run-script.ts'

const examples = new URL('../examples/', import.meta.url)
const names = globSync('*/run.ts', { cwd: examples }).map(path.dirname)

const command = new Command('npx pnpm@12 example')
  .addArgument(new Argument('<name>').choices(names))
  .action((name: string) => import(new URL(`${name}/run.ts`, examples).href))

await runScript(() => command.parseAsync())
