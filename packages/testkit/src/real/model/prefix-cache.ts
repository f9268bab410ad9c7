import { hash } from 'node:crypto'

export const tokensIn = (value: unknown) => Math.ceil(JSON.stringify(value).length / 4)

/** A provider's prompt cache: the leading parts that any earlier prompt also began with are hits, the rest misses. */
export class PrefixCache {
  readonly #prefixes = new Set<string>()

  charge(parts: unknown[]): { hit: number; miss: number } {
    const tokens = { hit: 0, miss: 0 }
    let prefix = ''
    for (const part of parts) {
      prefix = hash('sha1', prefix + JSON.stringify(part))
      tokens[this.#prefixes.has(prefix) ? 'hit' : 'miss'] += tokensIn(part)
      this.#prefixes.add(prefix)
    }
    return tokens
  }
}
