import { Command } from 'commander'
import { dshOption } from '../dsh.ts'
import { jsonOption, type OutputOptions, print } from '../output.ts'
import { type InspectOptions, inspectProfile, profileOption, renderInspection } from './inspection.ts'

export const inspect = new Command('inspect')
  .summary('check that a profile can switch to the bundle, and back')
  .description(
    'Composes a DSH profile with the bundle. Starts nothing, reads no credentials and changes no file. ' +
      'Exits with 1 when it is not safe to switch.',
  )
  .addOption(profileOption())
  .option('--patch <file...>', 'further patch files, as dsh --patch takes them')
  .addOption(dshOption())
  .addOption(jsonOption())
  .action(async (options: InspectOptions & OutputOptions) => {
    const inspection = await inspectProfile(options)
    print(inspection, options, renderInspection)
    if (!inspection.safeToSwitch) process.exitCode = 1
  })
