const SAMPLED_BYTES = 8192

/** A file's text, or undefined for a binary file. Windows PowerShell writes UTF-16. Other encodings keep their ASCII. */
export function decode(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes)
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be').decode(bytes)
  return bytes.subarray(0, SAMPLED_BYTES).includes(0) ? undefined : new TextDecoder().decode(bytes)
}
