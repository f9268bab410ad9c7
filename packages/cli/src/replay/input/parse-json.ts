import { checkLimit } from './limits.ts'

/** A shorter text cannot hold too many values. */
const SHORT_CHARS = 1_000_000
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Array.from('"\\,[{', (char) => char.charCodeAt(0))

/** `JSON.parse`, but text that would fill the memory is refused before it is parsed. */
export function parseJson(text: string): unknown {
  if (text.length > SHORT_CHARS) checkValues(text)
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error('it is not JSON', { cause })
  }
}

/** Every value but the outermost follows a comma or an opening bracket that is not in a string. */
function checkValues(text: string): void {
  let values = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at)
    if (char === BACKSLASH) at++
    else if (char === QUOTE) inString = !inString
    else if (!inString && (char === COMMA || char === BRACKET || char === BRACE)) {
      checkLimit('values in one JSON text', ++values)
    }
  }
}
