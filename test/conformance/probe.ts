// The conformance tests compare what core believes of the host with what the host does. Each runs on every host.
import { definePlugin, section } from '@dsh-lean-loop/core'
import { Bench } from '@dsh-lean-loop/testkit'

export const VERSION = process.env.DSH_VERSION

export const notice = (text: string, source = 'probe') => ({ source, summary: 'A probe', text })

/** A bench with one chat, and that chat's agent as a plugin sees it. The test attaches its own rules to `hooks`. */
export async function probe(benchOptions = {}, chatOptions = {}) {
  const bench = await Bench.forTest(benchOptions)
  const hooks = await mountProbe(bench)
  const chat = await bench.chat(chatOptions)
  return { bench, hooks, chat, agent: hooks.agentOf(chat.agent.session.id) }
}

export async function mountProbe(bench: Bench) {
  const { promise, resolve } = Promise.withResolvers()
  const inject = ['tools', 'systemPrompt']
  await bench.ctx.plugin(
    definePlugin({ name: 'probe', inject, Config: section({}), advice: ['advice'], setup: resolve }),
  )
  return promise
}

/** Replaces the first call and its result at the next step boundary, as an offload flush does. */
export function releaseFirstUnit(hooks, text = 'Released.') {
  let done = false
  hooks.betweenSteps((agent) => {
    if (done) return
    done = true
    const { nodes } = agent.history.view
    const first = nodes.findIndex(({ role }) => role === 'assistant')
    agent.replace(nodes.slice(first, first + 2), notice(text))
  })
}
