import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { gunzipSync, type Zlib, zstdDecompressSync } from 'node:zlib'
import { isExportedLog } from '@dsh-lean-loop/core'
import { unzipSync } from 'fflate'

const MAX_MIB = 256
const MAX_BYTES = MAX_MIB * 1024 * 1024
const TOO_LARGE = `it holds more than ${MAX_MIB} MiB`
const DATABASE =
  "replay cannot read DSH's SQLite store, and the logs beside it may lack its newer turns. " +
  'Export a session from the web UI, and replay the zip'

/** The bytes of one recording. `name` is its file, or its place in an archive. */
export interface Source {
  readonly name: string
  readonly bytes: Uint8Array
}

/** The recordings in a file, unpacked as its name says. DSH's export is a zip with a log for each agent. */
export async function readSources(file: string): Promise<Source[]> {
  if (/\.sqlite$/i.test(file)) throw new Error(DATABASE)
  const info = await stat(file)
  if (!info.isFile()) throw new Error('it is not a regular file')
  if (info.size > MAX_BYTES) throw new Error(TOO_LARGE)
  const sources = unpack(file, await readFile(file))
  if (sources.length === 0) throw new Error('it is a zip with no session log in it')
  return sources
}

function unpack(name: string, bytes: Buffer): Source[] {
  try {
    switch (path.extname(name).toLowerCase()) {
      case '.zip':
        return logsInZip(name, bytes)
      case '.gz':
        return [{ name, bytes: gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) }]
      case '.zstd':
        return [{ name, bytes: unpackFrames(bytes) }]
      default:
        return [{ name, bytes }]
    }
  } catch (cause) {
    // zlib reports its output limit as a RangeError.
    throw cause instanceof RangeError ? new Error(TOO_LARGE) : new Error('it is torn or damaged', { cause })
  }
}

function logsInZip(file: string, archive: Buffer): Source[] {
  let room = MAX_BYTES
  const logs = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!isExportedLog(name)) return false
      room -= originalSize
      if (room < 0) throw new RangeError()
      return true
    },
  })
  return Object.entries(logs).map(([name, bytes]) => ({ name: `${file}/${name}`, bytes }))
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
