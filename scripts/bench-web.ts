// Times the web UI on a long session: the real `dsh web` and Chromium, with only the model scripted.
import { inOrder, read, Scratch, sourceFile } from '@dsh-lean-loop/testkit/real'
import { Command } from 'commander'
import type { Page } from 'playwright-core'
import { launchBrowser, newPage, send, startWeb } from '../e2e/web-browser.ts'
import { median } from './bench-hooks/stopwatch.ts'

const STEPS_PER_TURN = 50
const OPENINGS = 9
const TITLE = 'Go through the modules.'

const { steps } = new Command().option('--steps <n>', 'length of the session', Number, 2000).parse().opts()

await using browser = await launchBrowser()
await using scratch = await Scratch.create({ profile: 'web' })
const sessionId = await playSession()

// After a restart the server has nothing of the session in memory.
const { url } = await startWeb(scratch)
const page = await newPage(browser, { viewport: { width: 1200, height: 900 } })
await page.goto(url)
const firstAnswer = page.waitForResponse(
  (answer) => answer.url().includes(sessionId) && answer.url().includes('/report?') && answer.status() === 200,
)
await page.getByText(TITLE).first().click()
await page.locator('.lean-chip').waitFor()

const openings: number[] = []
for (let run = 0; run < OPENINGS; run++) {
  await page.waitForTimeout(1000)
  openings.push(await timeOpening(page))
  await page.getByRole('tab', { name: 'Chat' }).click()
}

const route = new URL(`/api/dsh-lean-loop/report?session=${sessionId}`, url).href
const body = await (await page.request.get(route)).text()
const { version, report } = JSON.parse(body)
console.table({
  steps: report.savings.context.length,
  interventions: report.interventions.length,
  'report, KB': Math.round(Buffer.byteLength(body) / 1000),
  'first report after a restart, ms': Math.round((await firstAnswer).request().timing().responseEnd),
  'a changed report, median ms': await timeRequest(route),
  'an unchanged report, median ms': await timeRequest(`${route}&seen=${version}`),
  'tab opens, first time, ms': Math.round(openings[0] as number),
  'tab opens, median ms': Math.round(median(openings)),
  'tab opens, slowest ms': Math.round(Math.max(...openings)),
})

/** Each module takes seven steps, with a re-read that is folded and a dead end that is refused. */
async function playSession(): Promise<string> {
  const { dsh, url } = await startWeb(scratch)
  const page = await newPage(browser)
  await page.goto(url)
  await send(page, TITLE)
  const asked = await page.waitForRequest(/lean-loop\/report/)
  await page.getByText('Done.').waitFor()
  await page.close()

  const agent = dsh.agent(new URL(asked.url()).searchParams.get('session') as string)
  for (let turn = 0; turn < steps / STEPS_PER_TURN; turn++) {
    process.stderr.write(`\rstep ${turn * STEPS_PER_TURN} of ${steps}`)
    const names = Array.from({ length: 7 }, (_, n) => `part${turn}_${n}_`)
    await scratch.write(Object.fromEntries(names.map((name) => [name, sourceFile(name, 30)])))
    const missing = (name: string) => read(`${name}.test`)
    const calls = names.flatMap((name) => [
      ...[read(name), missing(name), read(name), missing(name), missing(name)],
      ...[read(`${name}.md`), read(`${name}.json`)],
    ])
    await agent.ask('Go on.', inOrder(...calls))
    scratch.model.requests.length = 0
  }
  process.stderr.write('\n')
  await dsh.stop()
  return agent.sessionId
}

/** From the click until the frame with the chart and the list has been painted. */
function timeOpening(page: Page): Promise<number> {
  return page.evaluate(`(async () => {
    const start = performance.now()
    document.querySelector('.lean-chip').click()
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector('.lean-chart path') || !document.querySelector('.lean-list li'))
    await new Promise((painted) => setTimeout(painted))
    return performance.now() - start
  })()`)
}

async function timeRequest(address: string): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < OPENINGS; run++) {
    const start = performance.now()
    await page.request.get(address)
    times.push(performance.now() - start)
  }
  return Number(median(times).toFixed(1))
}
