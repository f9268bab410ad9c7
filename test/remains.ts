// What stays behind in a host and on the heap.
import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/** How many of the weakly held objects outlive a full collection. */
export async function survivors(refs) {
  for (let round = 0; round < 3; round++) {
    await setImmediate()
    collectGarbage()
  }
  return refs.filter((ref) => ref.deref()).length
}

/** The objects to which anything kept about an agent would lead. */
export const weaklyHold = ({ agent }) =>
  [agent, agent.session, agent.session.deriveMessages().at(-1)].map((each) => new WeakRef(each))

/** Everything that a plugin can register with a host. */
export async function registrations(ctx) {
  await setImmediate()
  const { sections, tools } = await ctx.systemPrompt.assemble({})
  const listeners = Object.entries(ctx.events._hooks).filter(([, hooks]) => hooks.length > 0)
  const { store } = ctx.reflect
  return {
    listeners: Object.fromEntries(listeners.map(([event, hooks]) => [event, hooks.length])),
    tools: tools.map(({ name }) => name),
    sections: sections.map(({ name }) => name),
    commands: ctx.commands.list().map(({ name }) => name),
    services: Reflect.ownKeys(store).map((key) => store[key].name),
    fibers: [...ctx.registry.values()].reduce((sum, { fibers }) => sum + fibers.length, 0),
    rootEffects: ctx.fiber.getEffects().map(({ label }) => label),
  }
}
