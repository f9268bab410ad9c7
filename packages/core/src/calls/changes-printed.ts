/** What `echo` and `printf` print. */

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\' }
const ECHO_OPTION = /^-[neE]+$/
const CONVERSION = /%(.?)/gs

const unescaped = (text: string): string => text.replace(/\\([nrt\\])/g, (_, char: string) => ESCAPES[char] ?? char)

export function echo(args: readonly string[]): string {
  const start = args.findIndex((arg) => !ECHO_OPTION.test(arg))
  const options = (start < 0 ? args : args.slice(0, start)).join('')
  const text = start < 0 ? '' : args.slice(start).join(' ')
  return (options.includes('e') ? unescaped(text) : text) + (options.includes('n') ? '' : '\n')
}

/** Undefined for a format with more than plain `%s`, `%b` and `%d`. */
export function printf(args: readonly string[]): string | undefined {
  const [format = '', ...values] = args[0] === '--' ? args.slice(1) : args
  const kinds = Array.from(format.matchAll(CONVERSION), ([, kind]) => kind).filter((kind) => kind !== '%')
  if (format === '-v' || kinds.some((kind) => !kind || !'sbd'.includes(kind))) return undefined
  const template = unescaped(format)
  let next = 0
  const fill = (_: string, kind: string) => {
    if (kind === '%') return kind
    const value = values[next++] ?? ''
    return kind === 'b' ? unescaped(value) : value
  }
  // The format is used again for as long as values are left.
  const rounds = kinds.length > 0 ? Math.max(1, Math.ceil(values.length / kinds.length)) : 1
  if (rounds * template.length > 2 ** 20) return undefined
  return Array.from({ length: rounds }, () => template.replace(CONVERSION, fill)).join('')
}
