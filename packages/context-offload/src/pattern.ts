/** Whether `text` fits a pattern in which `*` is any text. Letter case is ignored. */
export function matches(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.toLowerCase().split('*')
  const subject = text.toLowerCase()
  const last = rest.pop()
  if (last === undefined) return subject === first
  if (!subject.startsWith(first)) return false
  let from = first.length
  for (const part of rest) {
    const at = subject.indexOf(part, from)
    if (at < 0) return false
    from = at + part.length
  }
  return subject.slice(from).endsWith(last)
}

/** Whether a text, given in lower case, has a file's name as a word of its own. `data.md` does not name `a.md`. */
export function namesFile(text: string, file: string): boolean {
  const name = file.slice(file.lastIndexOf('/') + 1).toLowerCase()
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1))
    if (!/[a-z\d]/.test((text[at - 1] ?? '') + (text[at + name.length] ?? ''))) return true
  return false
}
