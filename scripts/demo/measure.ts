import { type Host, refusalOf, Scratch, type Script, type Usage } from '@dsh-lean-loop/testkit/real'
import { carelessModel, RUNAWAY } from './careless-model.ts'
import { CATALOG, FILES, REPORT, SETTINGS, TASK } from './task.ts'

/** US dollars for a million tokens of DeepSeek flash. */
export const PRICES = { hit: 0.006, miss: 0.3, output: 1.2 }

const MAX_NUDGES = 5

export type Measures = Awaited<ReturnType<typeof measure>>

/** Runs the task once in the real `dsh`, with these packages installed, and measures what reached the model and disk. */
export async function measure(host: Host, install: string[]) {
  await using scratch = await Scratch.create({ host, install, files: FILES })
  // The commands are the script's own and stay in the scratch folder, so the demo needs no sandbox backend.
  const agent = await scratch.agent({ env: { DSH_PERMISSION_MODE: 'danger-full-access' } })
  const model = carelessModel()
  let runawayAt = 0
  const script: Script = async (request) => {
    const reply = await model(request)
    if (reply === RUNAWAY) runawayAt = scratch.model.requests.length
    return reply
  }
  let { ends } = await agent.ask(TASK, script)
  let nudges = 0
  for (; ends[0]?.kind === 'max-tokens' && nudges < MAX_NUDGES; nudges++)
    ({ ends } = await agent.ask('Continue.', script))
  if (ends[0]?.kind !== 'completed') throw new Error(`the task did not complete: ${JSON.stringify(ends)}`)

  const { requests, calls } = scratch.model
  const total = (of: (usage: Usage) => number) => requests.reduce((sum, { usage }) => sum + of(usage), 0)
  return {
    requests: requests.length,
    refusals: calls.filter(refusalOf).length,
    peakContext: Math.max(...requests.map(({ usage }) => usage.hit + usage.miss)),
    inputTokens: total(({ hit, miss }) => hit + miss),
    outputTokens: total(({ output }) => output),
    inputBill: total(({ hit, miss }) => (hit * PRICES.hit + miss * PRICES.miss) / 1e6),
    bill: total(({ hit, miss, output }) => (hit * PRICES.hit + miss * PRICES.miss + output * PRICES.output) / 1e6),
    nudges,
    runawayTokens: requests[runawayAt]?.usage.output ?? 0,
    catalogCuts: calls.filter(({ args }) => 'raw' in args).length,
    catalogIntact: (await scratch.read('catalog.js')) === CATALOG,
    failingRuns: calls.filter(({ result }) => result?.includes('FAIL:')).length,
    reportSent: calls.filter(({ args }) => args.content === REPORT).length,
    reportIntact: (await scratch.read('report.js')) === REPORT,
    settingsLinesLost: lineCount(SETTINGS) - lineCount(await scratch.read('settings.js')),
    lean: install.length > 0 ? (await agent.command('/lean')).text : undefined,
  }
}

const lineCount = (text: string) => text.match(/^export/gm)?.length ?? 0
