import { Command } from 'commander'
import { jsonOption, type OutputOptions, print } from '../output.ts'
import { renderExperiment, runExperiment } from './experiment.ts'

export const experiment = new Command('experiment')
  .summary('compare the two loops offline, on a fixed script')
  .description(
    'Plays one fixed script on the official loop, without and with the policy. Needs no DSH, key or network.',
  )
  .addOption(jsonOption())
  .action(async (options: OutputOptions) => {
    const result = await runExperiment()
    print(result, options, renderExperiment)
    if (!result.passed) process.exitCode = 1
  })
