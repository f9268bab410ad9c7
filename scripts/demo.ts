// Runs one wasteful task in the real `dsh`, stock and with the bundle, and prints both runs side by side.
import { BUNDLE, hostUnderTest, NPM_RELEASE } from '@dsh-lean-loop/testkit/real'
import { Command } from 'commander'
import { jsonOption, type OutputOptions, print, table } from '../packages/cli/src/output.ts'
import { progress } from '../packages/cli/src/progress.ts'
import { type Measures, measure, PRICES } from './demo/measure.ts'
import { runScript } from './run-script.ts'

interface Demo {
  hostVersion: string
  model: 'scripted'
  stock: Measures
  bundle: Measures
}

const ROWS: [label: string, cell: (run: Measures) => string | number][] = [
  ['requests', (run) => run.requests],
  ['refusals', (run) => run.refusals],
  ['peak context, tokens', (run) => run.peakContext],
  ['input tokens', (run) => run.inputTokens],
  ['output tokens', (run) => run.outputTokens],
  ['input bill', (run) => `$${run.inputBill.toFixed(4)}`],
  ['whole bill', (run) => `$${run.bill.toFixed(4)}`],
  ['times the user had to say "continue"', (run) => run.nudges],
  ['runs of the same failing check', (run) => run.failingRuns],
  ['large write with a stray argument', (run) => `sent ${run.reportSent}x, ${run.reportIntact ? 'saved' : 'lost'}`],
  ['lines lost to "rest unchanged"', (run) => run.settingsLinesLost],
  ['tokens of a runaway reply', (run) => run.runawayTokens],
  ['write past the output limit', (run) => `cut ${run.catalogCuts}x, ${run.catalogIntact ? 'finished' : 'lost'}`],
]

const command = new Command('demo')
  .description('Runs one wasteful task in the real dsh, stock and with the bundle. Needs no key.')
  .addOption(jsonOption())
  .action(async (options: OutputOptions) => {
    const host = await hostUnderTest(NPM_RELEASE)
    progress('Running the task on stock DSH')
    const stock = await measure(host, [])
    progress('Running it again with the bundle')
    const bundle = await measure(host, [BUNDLE])
    print<Demo>({ hostVersion: host.version, model: 'scripted', stock, bundle }, options, render)
  })

await runScript(() => command.parseAsync())

function render({ hostVersion, stock, bundle }: Demo): string {
  return `
One task, run twice in DSH ${hostVersion} with real tools. The bundle has its default settings.
${table(
  ['', 'stock', 'with the bundle'],
  ROWS.map(([label, cell]) => [label, cell(stock), cell(bundle)]),
)}

/lean, after the second run:
${bundle.lean?.replace(/^/gm, '  ')}

The model is scripted: it is wasteful on purpose, and reacts only to what each request shows it. This shows what the
plugins do, not how a real model behaves. Tokens are four characters each; a million cost $${PRICES.hit} from the cache,
$${PRICES.miss.toFixed(2)} otherwise and $${PRICES.output.toFixed(2)} as output, as for DeepSeek flash.`
}
