/** `ctx.logger` reaches nobody, so whatever a user must know goes to stderr. */
export const warn = (message: string): void => console.error(`dsh-lean-loop: ${message}`)

/** Runs a plugin's rules so that a fault in one is reported once and costs only that rule's say. */
export class Faults {
  readonly #plugin: string
  readonly #reported = new Set<string>()

  constructor(plugin: string) {
    this.#plugin = plugin
  }

  async contain<Value>(hook: string, rule: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await rule()
    } catch (error) {
      if (!this.#reported.has(hook)) {
        const cause = error instanceof Error ? error.stack : error
        warn(`${this.#plugin} failed in ${hook}, and the agent goes on without it there. ${cause}`)
      }
      this.#reported.add(hook)
      return undefined
    }
  }
}
