import { createHook } from 'node:async_hooks'
import { Socket } from 'node:dgram'
import { expect, it, onTestFinished } from 'vitest'
import { mountPlugins } from './support.ts'
import { startBench, TOUR_VERDICTS, tour, verdicts } from './tour.ts'

/** Node's names for sockets, name look-ups, child processes and workers. */
const WAY_OUT = /TCP|UDP|PIPE|TLS|HTTP|GETADDRINFO|QUERY|PROCESS|WORKER/

it('opens no socket and starts no process in a session in which every plugin acts', async () => {
  const bench = await startBench()
  const opened = []
  const hook = createHook({ init: (_id, type) => WAY_OUT.test(type) && opened.push(type) }).enable()
  onTestFinished(() => void hook.disable())

  const remove = await mountPlugins(bench.ctx)
  const chat = await bench.chat()
  expect(verdicts(await tour(bench, chat, 'cart'))).toEqual(TOUR_VERDICTS)
  await chat.command('/lean')
  await remove()
  expect(opened).toEqual([])

  new Socket('udp4').close()
  expect(opened, 'the watch sees a socket, even one that sends nothing').toEqual(['UDPWRAP'])
})
