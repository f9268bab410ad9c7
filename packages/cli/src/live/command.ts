import { Command, Option } from 'commander'
import { dshOption, findDsh } from '../dsh.ts'
import { jsonOption, type OutputOptions, print } from '../output.ts'
import { endpointOf, readLiveConfig } from './config.ts'
import { VARIANTS, type Variant } from './patch.ts'
import { type Report, renderReport } from './report.ts'
import { checkStartUp, runTask } from './trial.ts'

interface LiveOptions extends OutputOptions {
  config: string
  variant: Variant
  run?: boolean
  dsh: string
}

export const live = new Command('live')
  .summary('run one arm of an A/B test on your own model')
  .description(
    'Runs a task in your DSH, in a fresh process, workspace copy and session. ' +
      'Exits with 1 unless the turn completes and the check passes.',
  )
  .requiredOption('--config <file>', 'a YAML or JSON file with the model, the task and its check')
  .addOption(new Option('--variant <arm>', 'the official loop, or the bundle').choices(VARIANTS).makeOptionMandatory())
  .option('--run', 'send the task, at your cost; without it, only start-up is checked')
  .addOption(dshOption())
  .addOption(jsonOption())
  .action(async (options: LiveOptions) => {
    const { variant } = options
    const config = await readLiveConfig(options.config)
    const dsh = await findDsh(options.dsh)
    const result = await (options.run ? runTask : checkStartUp)({ dsh, config, variant, signal: interruption() })

    const { model, apiKeyEnv } = config
    const setting = { variant, hostVersion: dsh.version, model, endpoint: endpointOf(config), apiKeyEnv }
    print<Report>({ ...setting, ...result }, options, renderReport)
    if (result.sent && !(result.outcome === 'completed' && result.check.passed)) process.exitCode = 1
  })

/** Turns Ctrl-C into an abort, so that DSH is stopped and its home deleted. */
function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort(new Error('interrupted')))
  return controller.signal
}
