import { readFile, stat } from 'node:fs/promises'
import { gunzipSync, type Zlib, zstdDecompressSync } from 'node:zlib'

const MAX_MIB = 256
const MAX_BYTES = MAX_MIB * 1024 * 1024
const TOO_LARGE = `it holds more than ${MAX_MIB} MiB`

/** The text of a file that may be compressed, as its name says. */
export async function readText(file: string): Promise<string> {
  const info = await stat(file)
  if (!info.isFile()) throw new Error('it is not a regular file')
  if (info.size > MAX_BYTES) throw new Error(TOO_LARGE)
  return new TextDecoder('utf-8', { fatal: true }).decode(unpack(file, await readFile(file)))
}

function unpack(file: string, bytes: Buffer): Buffer {
  try {
    if (file.endsWith('.gz')) return gunzipSync(bytes, { maxOutputLength: MAX_BYTES })
    return file.endsWith('.zstd') ? unpackFrames(bytes) : bytes
  } catch (cause) {
    // zlib reports its output limit as a RangeError.
    throw cause instanceof RangeError ? new Error(TOO_LARGE) : new Error('it is torn or damaged', { cause })
  }
}

/** DSH appends a frame for each batch of events, and early releases of Node 24 stop after one. */
function unpackFrames(bytes: Buffer): Buffer {
  const parts: Buffer[] = []
  for (let offset = 0, room = MAX_BYTES; offset < bytes.length; ) {
    const unpacked: unknown = zstdDecompressSync(bytes.subarray(offset), { info: true, maxOutputLength: room })
    const { buffer, engine } = unpacked as { buffer: Buffer; engine: Zlib }
    parts.push(buffer)
    offset += engine.bytesWritten
    room -= buffer.length
  }
  return Buffer.concat(parts)
}
