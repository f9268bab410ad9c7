/** Drives `dsh web` in headless Chromium. */
import { setTimeout } from 'node:timers/promises'
import { type RunningDsh, requireChromium, type Scratch, type StartOptions } from '@dsh-lean-loop/testkit/real'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'

export const PATIENCE = { timeout: 60_000 }

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath: requireChromium(), args: ['--disable-gpu'] })

/** Starts DSH with the scratch folder as its one workspace, and returns the address that signs a browser in. */
export async function startWeb(scratch: Scratch, options?: StartOptions): Promise<{ dsh: RunningDsh; url: string }> {
  const dsh = await scratch.start(options)
  await dsh.evaluate(async (ctx) => void (await ctx.get('workspaceRegistry').create(process.cwd(), 'shop')))
  for (const deadline = Date.now() + PATIENCE.timeout; Date.now() < deadline; await setTimeout(50)) {
    const url = dsh.output.match(/http:\/\/127\.0\.0\.1\S+/)?.[0]
    if (url) return { dsh, url }
  }
  throw new Error(`dsh web printed no address:\n${dsh.output}`)
}

/** A page that can reach nothing but this machine, and that dismisses DSH's welcome notice. */
export async function newPage(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 960, height: 900 }, ...options })
  page.setDefaultTimeout(PATIENCE.timeout)
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  )
  await page.addLocatorHandler(page.getByRole('button', { name: /^(Continue|继续)$/ }), (notice) => notice.click())
  return page
}

export async function send(page: Page, text: string): Promise<void> {
  const button = page.getByRole('button', { name: /^(Send message|发送消息)$/ })
  // A session that is still opening brings a new, empty message box.
  for (let tries = 1; ; tries++) {
    await page.getByRole('textbox', { name: /\/ (commands|调用指令|指令|命令)/ }).fill(text)
    try {
      return await button.click({ timeout: 5000 })
    } catch (error) {
      if (tries === 6) throw error
    }
  }
}
