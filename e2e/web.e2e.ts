import { readFileSync } from 'node:fs'
import path from 'node:path'
import { BUNDLE, bash, inOrder, OFFLOAD, read, Scratch, sourceFile, use } from '@dsh-lean-loop/testkit/real'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { isBefore02, verdicts } from './support.ts'
import { launchBrowser, newPage, PATIENCE, send, startWeb } from './web-browser.ts'

const MODULES = ['cart', 'order', 'stock', 'tax']
const FILES = {
  ...Object.fromEntries(MODULES.map((name) => [`${name}.js`, sourceFile(name, 650)])),
  'test.sh': 'for n in $(seq 600); do echo "ok $n - case $n of the shop passes"; done; echo "600 passed"',
}
const RUN_TESTS = bash('sh test.sh', { description: 'Run the tests' })
const PRETEND = bash('echo Deploying', { description: 'Deploy the shop' })
const DEAD_END = read('deploy.md')
/** Neither its sentence nor its currency can be turned into text. */
const UNRENDERABLE = {
  interventions: [{ kind: 'refused', code: 'NO_PROGRESS', what: { en: { toString: null } } }],
  savings: { bill: 1, billWithout: 2, currency: '?' },
}
const CHINESE_DARK = { locale: 'zh-CN', colorScheme: 'dark' } as const

const thrice = (call = DEAD_END) => inOrder(call, call, call)

const cleanup = new AsyncDisposableStack()
let browser: Browser
let scratch: Scratch
let web: Awaited<ReturnType<typeof startWeb>>

beforeAll(async () => {
  browser = cleanup.use(await launchBrowser())
  scratch = cleanup.use(await Scratch.create({ profile: 'web', install: [BUNDLE, OFFLOAD], files: FILES }))
  web = await startWeb(scratch)
})

afterAll(() => cleanup.disposeAsync())

async function open(options?: Parameters<typeof newPage>[1], prepare?: (page: Page) => Promise<unknown>) {
  const page = await newPage(browser, options)
  onTestFinished(() => page.close())
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('console', (message) => /lean|slot entry/.test(message.text()) && errors.push(message.text()))
  await prepare?.(page)
  await page.goto(web.url)
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first()
  const see = (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor()
  return { page, errors, button, see }
}

async function restart(): Promise<void> {
  await web.dsh.stop()
  web = await startWeb(scratch)
}

/** With WEB_PICTURES=docs, this renews the manual's pictures. */
async function picture(page: Page, name: string): Promise<void> {
  const folder = process.env.WEB_PICTURES
  if (!folder) return
  await page.mouse.move(0, 0)
  await page.screenshot({ path: path.join(folder, `${name}.png`), animations: 'disabled' })
}

test.runIf(isBefore02)('on a 0.1 host the page starts, and shows and says nothing of ours', async () => {
  const { page, errors } = await open()
  await page.getByRole('textbox').first().waitFor()
  expect(await page.locator('[class^="lean-"], style[data-plugin="dsh-lean-loop"]').count()).toBe(0)
  expect(errors).toEqual([])
  expect(web.dsh.output).not.toContain('lean')
})

describe.skipIf(isBefore02)('a session', () => {
  test('shows what was done in the chat, the chip and the tab, also after a reload', async () => {
    const { page, errors, button, see } = await open()
    const ringPercent = async () => Number.parseInt(await button('of context used').innerText(), 10)

    await send(page, '/lean ')
    await see('dsh-lean-loop is running')

    scratch.model.script = inOrder(...MODULES.map((name) => read(`${name}.js`)), 'I have read all four modules.')
    await send(page, 'Study the shop.')
    await see('I have read all four modules.')
    await expect.poll(ringPercent, PATIENCE).toBeGreaterThanOrEqual(5)

    const emptyTax = bash('sort tax.js > tax.js', { description: 'Sort the tax rules' })
    const release = use('offload_context', { keep_last: 0 })
    scratch.model.script = inOrder(release, RUN_TESTS, emptyTax, ...Array(20).fill(PRETEND))
    await send(page, 'Now test it and deploy it.')
    await see(/turn was stopped.*Send a message to go on/)
    await expect.poll(ringPercent, PATIENCE).toBeLessThanOrEqual(2)

    await button(/ran commands/i).click()
    await button(/Bash Refused, because/).waitFor()
    await see(/^Folded/)
    await see('A copy was kept')
    expect(await page.locator('body').innerText()).not.toMatch(/"code"|UNKNOWN|NO_PROGRESS/)
    await picture(page, 'web-chat')

    const [, share] = /([\d.]+%)/.exec(await button(/^(Saved|Cost) /).innerText()) ?? []
    await button(/^(Saved|Cost) /).click()
    await see(`about ${share} of the whole bill`)
    await page.getByRole('img', { name: 'Context sent' }).waitFor()
    await picture(page, 'web')
    await button(/^Refused \d/).click()
    expect(await page.locator('.lean-list li').first().innerText()).toMatch(/Refused\s+bash: echo Deploying/)

    // The model no longer sees the file. The user does, also after a reload.
    expect(scratch.model.requests.at(-1)?.text).not.toContain('cart1(')
    await page.reload()
    await see(`about ${share} of the whole bill`)
    await page.getByRole('tab', { name: 'Chat' }).click()
    await button('Completed in').click()
    await button('Read files').click()
    await button(/^Read .*cart\.js/).press('Enter')
    await see('cart1(amount)')

    await send(page, '/lean ')
    await page.locator('.lean-answer', { hasText: `about ${share} of the whole bill` }).waitFor()
    expect(errors).toEqual([])
  })

  test('is there after a restart, in Chinese, and its undo and rules switch work', async () => {
    await restart()
    const { page, errors, button, see } = await open({ ...CHINESE_DARK, viewport: { width: 1200, height: 900 } })
    await page.getByText('Study the shop.').first().click()
    await see('本轮已停止')
    await page.getByRole('tab', { name: '精简循环' }).click()
    await see('已拒绝：')
    await picture(page, 'web-zh')

    expect(await scratch.read('tax.js')).toBe('')
    await button('撤销：恢复 tax.js').click()
    await see('Restored tax.js')
    expect(await scratch.read('tax.js')).toBe(FILES['tax.js'])

    await page.getByRole('switch', { name: '在本会话中启用规则' }).click()
    await button('规则已关闭').waitFor()
    expect(errors).toEqual([])
  })

  test('of a subagent that has finished has a tab too', async () => {
    const { page, button } = await open()
    await button('New session').click()
    const parent = inOrder(use('subagent', { description: 'Find the notes', prompt: 'Find them.' }))
    const child = thrice()
    scratch.model.script = (request) => (request.text.includes('Hand this on.') ? parent : child)(request)
    await send(page, 'Hand this on.')
    await button('1 subagent').waitFor()
    const loadedSubagents = () =>
      web.dsh.evaluate(
        (ctx) =>
          ctx
            .get('agents')
            .list()
            .filter(({ session }) => session.header.origin).length,
      )
    await expect.poll(loadedSubagents, PATIENCE).toBe(0)

    await button('1 subagent').click()
    await page.getByText('Find the notes').last().click()
    await page.waitForRequest(/lean-loop\/report.*seen=stored/)
    await page.getByRole('tab', { name: 'Lean Loop' }).click()
    await button('read: deploy.md').waitFor()
    expect(await page.getByRole('switch').count()).toBe(0)
  })

  test('shows markup in a call as text', async () => {
    const markup = '<img src=x onerror=alert(1)> {share} $&'
    const { page, button, see } = await open()
    await button('New session').click()
    scratch.model.script = thrice(read(markup))
    await send(page, 'Find the picture.')
    await see('Done.')
    await page.getByRole('tab', { name: 'Lean Loop' }).click()
    await button(markup).waitFor()
    expect(await page.locator('img[src="x"]').count()).toBe(0)
  })

  test.each([
    {
      fault: 'code throws as it loads',
      prepare: (page: Page) =>
        page.route(/dsh-lean-loop.*client/, async (route) => {
          const response = await route.fetch()
          const body = (await response.text()).replace('var ui=', 'throw new Error("broken");var ui=')
          await route.fulfill({ response, body })
        }),
    },
    {
      fault: 'components crash',
      prepare: (page: Page) =>
        page.route(/lean-loop\/report/, (route) => route.fulfill({ json: { report: UNRENDERABLE } })),
    },
  ])('goes on when our $fault', async ({ prepare }) => {
    const { page, errors, button, see } = await open({}, prepare)
    await button('New session').click()
    scratch.model.script = thrice()
    await send(page, 'Try it.')
    await see('Done.')
    await button('Completed in').click()
    await button('Read files').click()
    await button(/Read Error: .*NO_PROGRESS/).waitFor()
    expect(errors, 'the fault is named in the console').not.toEqual([])
  })
})

describe.skipIf(isBefore02)('the settings card', () => {
  const savedRows = () => {
    const rows = parse(readFileSync(path.join(scratch.profileFolder, 'cordis.patch.yml'), 'utf8'))
    return Object.fromEntries(
      rows.filter(({ id }) => id?.startsWith('dsh-lean-loop')).map(({ id, config }) => [id, config]),
    )
  }
  const parallelCalls = () => web.dsh.evaluate((ctx) => ctx.get('agentLoop').config.maxParallelToolCalls.get())

  async function openCard(options?: Parameters<typeof open>[0]) {
    const opened = await open(options)
    const { page, button } = opened
    await button(/^(Plugins|插件)$/).click()
    await button(/Lean Loop/).click()
    const control = (name: string) => page.locator('.lean-card').getByLabel(name, { exact: true })
    async function turn(name: string, on: boolean) {
      await control(name).click()
      await expect.poll(() => control(name).isChecked(), PATIENCE).toBe(on)
    }
    return { ...opened, control, turn }
  }

  test('switches the rules off under a running agent, while folding goes on', async () => {
    const agent = await web.dsh.createAgent({ preset: 'standard' })
    const folds = async (script: string) =>
      (await agent.ask('Test.', inOrder(bash(script)))).requests.at(-1)?.text.split('[folded').length
    const { page, turn, errors } = await openCard()
    await page.getByLabel('Parallel tool calls').waitFor()
    await picture(page, 'web-settings')

    await turn('Rules', false)
    expect(savedRows()).toEqual({ 'dsh-lean-loop:loop': { convergence: { enabled: false } } })
    expect(verdicts((await agent.ask('Find it.', thrice())).calls)).toEqual(['ran', 'ran', 'ran'])
    const folded = await folds('sh test.sh')
    expect(folded).toBeGreaterThan(1)

    await turn('Rules', true)
    await turn('Folding', false)
    expect(savedRows()).toEqual({ 'dsh-lean-loop:offload': { fold: false } })
    expect(verdicts((await agent.ask('Find it.', thrice())).calls)).toContain('NO_PROGRESS')
    expect(await folds('sh test.sh | sed s/shop/store/')).toBe(folded)
    const requests = await page.requests()
    expect(requests.filter((request) => request.url().includes('lean-loop/settings')).length).toBeLessThan(10)
    expect(errors).toEqual([])
  })

  test('sets parallel tool calls, names a bad value, and keeps the settings over a restart', async () => {
    const { control, see } = await openCard()
    const enter = async (text: string) => {
      await control('Parallel tool calls').fill(text)
      await control('Parallel tool calls').press('Enter')
    }
    await enter('3')
    await expect.poll(parallelCalls, PATIENCE).toBe(3)
    await enter('0')
    await see(/Not saved: maxParallelToolCalls/)
    await control('Writes that lose content').selectOption('Only advise')
    await expect
      .poll(() => savedRows()['dsh-lean-loop:loop'], PATIENCE)
      .toEqual({
        maxParallelToolCalls: 3,
        convergence: { fileMutationPolicy: { contentLoss: 'observe' } },
      })

    await restart()
    const chinese = await openCard(CHINESE_DARK)
    expect(await chinese.control('并行工具调用数').inputValue()).toBe('3')
    expect(await chinese.control('会丢失内容的写入').inputValue()).toBe('observe')
    expect(await parallelCalls()).toBe(3)
    await chinese.control('并行工具调用数').fill('')
    await chinese.control('并行工具调用数').blur()
    await expect.poll(() => chinese.control('并行工具调用数').inputValue(), PATIENCE).toBe('10')

    for (const title of ['带收敛策略的 Agent 循环', '上下文卸载']) {
      const icon = chinese.page.getByRole('listitem').filter({ hasText: title }).locator('img')
      expect(await icon.getAttribute('src')).toMatch(/^data:image\/svg/)
    }
  })

  test('answers only a browser that has signed in', async () => {
    expect((await fetch(new URL('/api/dsh-lean-loop/settings', web.url))).status).toBe(401)
  })
})
