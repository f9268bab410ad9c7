import { Command, Option } from 'commander'
import { jsonOption } from '../output.ts'
import { ROUTES } from './rules.ts'
import type { ReplayOptions } from './run.ts'

export const replay = new Command('replay')
  .summary('see what the plugins would have saved and refused in recorded sessions')
  .description(
    "Plays stored DSH sessions or trajectory files through DSH's loop and the plugins, beside other agents' rules. " +
      'Runs no tool, calls no model and changes none of the files.',
  )
  .argument('[path...]', 'files, or folders to search (default: your own sessions in DSH_HOME)')
  .addOption(
    new Option('--prices <family>', 'whose cache prices apply').choices(Object.keys(ROUTES)).default('deepseek'),
  )
  .option('--html <file>', 'also write one self-contained page with charts')
  .option('--healthy <ids>', 'the starts of the ids of runs known to have no stuck loop, with commas', (ids) =>
    ids.split(',').filter(Boolean),
  )
  .addOption(jsonOption())
  // Loaded on demand, so that the other commands start quickly.
  .action(async (paths: string[], options: ReplayOptions) => (await import('./run.ts')).run(paths, options))
