import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { requireChromium, Scratch, sourceFile } from '@dsh-lean-loop/testkit/real'
import { chromium } from 'playwright-core'
import { expect, test } from 'vitest'
import { isNewest, run } from './support.ts'

const MARKUP = `</script><img src=x onerror="document.title='run'">`
const FLUSH_COLOR = [0xd5, 0x5e, 0x00]

const trajectory = (id: string, calls: object[]) =>
  JSON.stringify({ id, turns: [{ user: 'Do it.', steps: calls.map((call) => ({ calls: [call] })) }] })

const files = {
  'long.json': trajectory(
    'long',
    Array.from({ length: 120 }, (_, n) => ({
      name: 'read',
      args: { file_path: `${n}.js` },
      result: sourceFile(`f${n}_`, 120),
    })),
  ),
  'stuck.json': trajectory(MARKUP, Array(3).fill({ name: 'bash', args: { command: 'echo "<b>"' }, result: '<b>' })),
  '<i>.json': MARKUP,
}

/** Runs in the browser. */
function hasColor(canvas, color) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
  return data.some((_, at) => at % 4 === 0 && color.every((part, offset) => data[at + offset] === part))
}

test.runIf(isNewest)(
  'the page draws each session with its flushes, loads nothing, and keeps text as text',
  async () => {
    await using scratch = await Scratch.create({ install: [], files })
    expect(await run(scratch, ['replay', '.', '--html', 'page.html'])).toMatchObject({ exitCode: 0 })
    const address = pathToFileURL(path.join(scratch.workspace, 'page.html')).href

    await using browser = await chromium.launch({ executablePath: requireChromium() })
    const page = await browser.newPage()
    const requests = []
    const complaints = []
    page.on('request', (request) => requests.push(request.url()))
    page.on('console', (message) => complaints.push(message.text()))
    page.on('pageerror', (error) => complaints.push(error.message))
    await page.goto(address)
    const [long, stuck] = await page.locator('details').all()

    expect(await page.locator('tr', { hasText: 'no offload' }).first().innerText()).toContain('1.000×')
    for (const figure of await long.locator('figure').all()) {
      await expect.poll(() => figure.locator('canvas').evaluate(hasColor, FLUSH_COLOR)).toBe(true)
    }
    const cost = long.locator('figure', { hasText: 'Running cost' })
    await cost.locator('.u-over').hover()
    await expect.poll(() => cost.locator('.u-series', { hasText: 'dsh-lean-loop' }).innerText()).toMatch(/\d%/)

    await stuck.locator('summary').click()
    expect(await stuck.locator('canvas').first().evaluate(hasColor, FLUSH_COLOR)).toBe(false)
    expect(await stuck.locator('summary').innerText()).toContain(MARKUP)
    expect(await stuck.locator('li').innerText()).toMatch(/^step 3, bash: .*<b>.*\nNO_PROGRESS/)
    expect(await page.locator('body').innerText()).toContain('<i>.json: it is not JSON')

    expect(await page.locator('img, b, i').count()).toBe(0)
    expect(await page.title()).toBe('dsh-lean-loop replay')
    expect(requests).toEqual([address])
    expect(complaints).toEqual([])
  },
)
