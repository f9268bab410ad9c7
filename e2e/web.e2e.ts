import {
  BUNDLE,
  bash,
  inOrder,
  OFFLOAD,
  read,
  requireChromium,
  Scratch,
  sourceFile,
  use,
} from '@dsh-lean-loop/testkit/real'
import { chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { isNewest } from './support.ts'

const PATIENCE = { timeout: 60_000 }
const NAMES = ['cart', 'order', 'stock', 'tax']

describe.runIf(isNewest)('dsh web in Chromium', () => {
  const cleanup = new AsyncDisposableStack()
  let scratch: Scratch
  let open: (locale: string) => Promise<Page>

  afterAll(() => cleanup.disposeAsync())

  beforeAll(async () => {
    const files = Object.fromEntries(NAMES.map((name) => [`${name}.js`, sourceFile(name, 650)]))
    scratch = cleanup.use(await Scratch.create({ profile: 'web', install: [BUNDLE, OFFLOAD], files }))
    const dsh = await scratch.start()
    await dsh.evaluate(async (ctx) => void (await ctx.get('workspaceRegistry').create(process.cwd(), 'shop')))
    const [url] = await vi.waitUntil(() => dsh.output.match(/http:\/\/127\.0\.0\.1\S+/), PATIENCE)

    const browser = cleanup.use(await chromium.launch({ executablePath: requireChromium(), args: ['--disable-gpu'] }))
    open = async (locale) => {
      const page = await browser.newPage({ locale, viewport: { width: 900, height: 860 } })
      page.setDefaultTimeout(PATIENCE.timeout)
      await page.route(
        ({ hostname }) => hostname !== '127.0.0.1',
        (route) => route.abort(),
      )
      await page.addLocatorHandler(page.getByRole('button', { name: /^(Continue|继续)$/ }), (notice) => notice.click())
      await page.goto(url)
      return page
    }
  })

  test('a session shows the ring falling, a refusal, the stop, /lean and the whole transcript', async () => {
    const page = await open('en-US')
    const button = (name: string | RegExp) => page.getByRole('button', { name })
    const ringPercent = async () => Number.parseInt(await button('of context used').innerText(), 10)
    const send = async (text: string) => {
      await page.getByRole('textbox', { name: '/ commands' }).fill(text)
      await button('Send message').click()
    }

    scratch.model.script = inOrder(
      NAMES.map((name) => read(`${name}.js`)),
      'I have read all four modules.',
    )
    await send('Study the shop.')
    await page.getByText('I have read all four modules.').waitFor()
    await expect.poll(ringPercent, PATIENCE).toBeGreaterThanOrEqual(5)

    const deploy = bash('./deploy.sh', { description: 'Deploy the shop' })
    scratch.model.script = inOrder(use('offload_context', { keep_last: 0 }), ...Array(20).fill(deploy))
    await send('Now deploy it.')
    await page.getByText('NO_PROGRESS: dsh-lean-loop stopped this turn').waitFor()
    await expect.poll(ringPercent, PATIENCE).toBeLessThanOrEqual(2)

    await button('Ran commands').click()
    await button(/Bash Error: \{"code":"NO_PROGRESS"/)
      .first()
      .waitFor()

    await send('/lean ')
    await button(/^lean .*Offloaded/).click()
    // WEB_PICTURE=docs/web.png renews the picture in the README.
    if (process.env.WEB_PICTURE) await page.screenshot({ path: process.env.WEB_PICTURE, animations: 'disabled' })

    // The model no longer sees the file. The user does, also after a reload.
    expect(scratch.model.requests.at(-1)?.text).not.toContain('cart1(')
    await page.reload()
    await button('Completed in').click()
    await button('Read files').click()
    await button(/^Read .*cart\.js/).press('Enter')
    await page.getByText('cart1(amount)').first().waitFor()
  })

  test.each([
    {
      locale: 'en-US',
      plugins: 'Plugins',
      bundle: 'Lean Loop',
      loop: 'Agent loop with convergence policy',
      offload: 'Context offload',
    },
    {
      locale: 'zh-CN',
      plugins: '插件',
      bundle: 'Lean Loop 精简循环',
      loop: '带收敛策略的 Agent 循环',
      offload: '上下文卸载',
    },
  ])('the Plugins page has titles and icons in $locale', async ({ locale, plugins, bundle, loop, offload }) => {
    const page = await open(locale)
    const iconOf = (title: string) =>
      page.getByRole('listitem').filter({ hasText: title }).locator('img').getAttribute('src')

    await page.getByRole('button', { name: plugins, exact: true }).click()
    for (const title of [bundle, offload]) expect(await iconOf(title)).toMatch(/^data:image\/svg/)

    await page.getByRole('button', { name: bundle }).click()
    expect(await iconOf(loop)).toMatch(/^data:image\/svg/)
    expect(await iconOf(offload)).not.toBe(await iconOf(loop))
  })
})
