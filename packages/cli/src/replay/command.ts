import { Command, Option } from 'commander'
import { dshOption } from '../dsh.ts'
import { jsonOption } from '../output.ts'
import { ROUTES } from './rules.ts'
import { run } from './run.ts'

export const replay = new Command('replay')
  .summary('see what the plugins saved and refused in your sessions, or would have')
  .description(
    "Plays stored DSH sessions or trajectory files through DSH's loop and the plugins. " +
      'A session that had the plugins is reported as /lean reports it. ' +
      'Runs no tool, calls no model and changes none of the files.',
  )
  .argument(
    '[path...]',
    'logs, exported zips, trajectories, or folders to search (default: your own sessions in DSH_HOME)',
  )
  .addOption(
    new Option('--prices <family>', "bill every session at these prices, not at its own model's").choices(
      Object.keys(ROUTES),
    ),
  )
  .option('--config <file>', 'a YAML or JSON file with the `convergence` and `offload` settings to try')
  .option('--peers', "compare with other agents' rules for tool output (default: only when a path is given)")
  .option('--no-peers', 'leave that comparison out, which is about three times as quick')
  .option('--html <file>', 'also write one self-contained page with charts')
  .option('--healthy <ids>', 'the starts of the ids of runs known to have no stuck loop, with commas', (ids) =>
    ids.split(',').filter(Boolean),
  )
  .addOption(dshOption())
  .addOption(jsonOption())
  .action(run)
