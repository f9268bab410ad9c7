/** What could steer a terminal, or reorder what it shows. Line breaks and tabs cannot. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu

/** Text that is safe to write to a terminal. The escapes that it shows are JSON's, so JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
