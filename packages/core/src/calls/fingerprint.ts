import { hash } from 'node:crypto'
import { incidentalArguments } from '../host/tool-names.ts'
import type { Call } from '../types.ts'

export const digest = (text: string): string => hash('sha1', text, 'base64url')

/** The same for every call of the same operation, however it is worded and whatever the order of its keys. */
export function fingerprint({ name, input }: Pick<Call, 'name' | 'input'>): string {
  const incidental = incidentalArguments(name)
  const parts = [name]
  // A loop, since arguments can nest deeper than the stack.
  const pending = [input]
  while (pending.length > 0) {
    const value = pending.pop()
    if (typeof value !== 'object' || value === null) {
      parts.push(typeof value === 'string' ? `"${value.length}:${value}` : String(value))
      continue
    }
    const keys = Object.keys(value).filter((key) => value !== input || !incidental.includes(key))
    parts.push(`${Array.isArray(value) ? '[' : '{'}${keys.length}`)
    for (const key of keys.sort()) pending.push(Reflect.get(value, key), key)
  }
  return digest(parts.join(','))
}
