/** `ctx.logger` reaches nobody, so whatever a user must know goes to stderr. */
export const warn = (message: string): void => console.error(`dsh-lean-loop: ${message}`)

/** Makes a function that runs a plugin's rules so that a fault in one is reported once and costs only that rule's say. */
export function containFaults(plugin: string) {
  const reported = new Set<string>()
  return async <Value>(hook: string, rule: () => Value | Promise<Value>): Promise<Value | undefined> => {
    try {
      return await rule()
    } catch (error) {
      if (!reported.has(hook)) {
        const cause = error instanceof Error ? error.stack : error
        warn(`${plugin} failed in ${hook}, and the agent goes on without it there. ${cause}`)
      }
      reported.add(hook)
      return undefined
    }
  }
}
