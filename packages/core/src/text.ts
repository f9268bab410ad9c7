/** Text as one line of at most `max` characters, cut after the first `head`. */
export function oneLine(text: string, max: number, head = max >> 1): string {
  const flatten = (part: string) => part.replace(/[\s\p{Cc}]+/gu, ' ')
  const flat = flatten(text.length > max * 8 ? text.slice(0, max * 4) + text.slice(-max * 4) : text).trim()
  if (flat.length <= max) return flat.toWellFormed()
  return `${flat.slice(0, head)}…${flat.slice(flat.length - (max - head - 1))}`.toWellFormed()
}

export const formatCount = (count: number): string => Math.round(count).toLocaleString('en-US')

export const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
