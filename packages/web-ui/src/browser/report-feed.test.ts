import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { ReportFeed } from './report-feed.ts'

const page = { hidden: false }
const server = { version: '1', padding: '', down: false }
const fetch = vi.fn(async (url: string) => {
  if (server.down) return new Response('DSH is restarting.', { status: 400 })
  if (url.endsWith(`seen=${server.version}`)) return new Response(null, { status: 204 })
  return Response.json({ version: server.version, report: { interventions: [], ...server } })
})

beforeEach(() => {
  Object.assign(server, { version: '1', padding: '', down: false })
  page.hidden = false
  fetch.mockClear()
  vi.useFakeTimers()
  vi.stubGlobal('document', page)
  vi.stubGlobal('fetch', fetch)
})

afterEach(() => void vi.useRealTimers())

function watch() {
  const feed = new ReportFeed('session')
  const listener = vi.fn()
  return { feed, listener, stop: feed.subscribe(listener) }
}

it('tells its listeners only of a new version', async () => {
  const { feed, listener } = watch()
  await vi.advanceTimersByTimeAsync(5000)
  expect(listener).toHaveBeenCalledTimes(1)

  server.version = '2'
  await vi.advanceTimersByTimeAsync(1000)
  expect(listener).toHaveBeenCalledTimes(2)
  expect(feed.state.report).toMatchObject({ version: '2' })
})

it('asks once for all listeners, and not at all in a hidden page or for none', async () => {
  const { feed, stop } = watch()
  const stopOther = feed.subscribe(() => {})
  page.hidden = true
  await vi.advanceTimersByTimeAsync(5000)
  page.hidden = false
  stop()
  stopOther()
  await vi.advanceTimersByTimeAsync(5000)
  expect(fetch).toHaveBeenCalledTimes(1)
})

it.each([200_000, 2_000_000])(
  'takes no more a second from the server when the report has %d characters',
  async (size) => {
    server.padding = 'x'.repeat(size)
    const { listener } = watch()
    for (let second = 0; second < 100; second++) {
      server.version = `v${second}`
      await vi.advanceTimersByTimeAsync(1000)
    }
    expect(Math.abs(listener.mock.calls.length * size - 10_000_000)).toBeLessThanOrEqual(size)
  },
)

it('keeps the last report through an error, and recovers by itself', async () => {
  const { feed } = watch()
  await vi.advanceTimersByTimeAsync(500)
  server.down = true
  await vi.advanceTimersByTimeAsync(1000)
  expect(feed.state).toMatchObject({ report: { version: '1' }, problem: 'DSH is restarting.' })

  server.down = false
  await vi.advanceTimersByTimeAsync(5000)
  expect(feed.state.problem).toBeUndefined()
})
