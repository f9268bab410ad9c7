const SAMPLED_BYTES = 8192

/** A file's text, or undefined for a binary file. Windows PowerShell writes UTF-16. Other encodings keep their ASCII. */
export function decode(bytes: Uint8Array): string | undefined {
  if (isUtf16(bytes)) return new TextDecoder('utf-16le').decode(bytes)
  return bytes.subarray(0, SAMPLED_BYTES).includes(0) ? undefined : new TextDecoder().decode(bytes)
}

const isUtf16 = (bytes: Uint8Array): boolean => bytes[0] === 0xff && bytes[1] === 0xfe
