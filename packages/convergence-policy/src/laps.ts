import { type Call, type LoggedCall, linesRead, type Result } from '@dsh-lean-loop/core'

const READS_KEPT = 128

interface Read {
  readonly call: LoggedCall
  readonly first: number
  readonly last: number
  readonly total?: number
}

/** The lines that the model has read since anything last changed. */
export class Laps {
  #reads: Read[] = []

  record(call: LoggedCall, result: Result): void {
    const lines = call.name === 'read' && result.status === 'ok' ? linesRead(result) : undefined
    if (lines) this.#reads = [...this.#reads.slice(1 - READS_KEPT), { call, ...lines }]
  }

  clear(): void {
    this.#reads = []
  }

  /** Whether `call` is a read of lines that are all still in view. */
  covers(call: Call): boolean {
    if (call.name !== 'read') return false
    const { offset = 1, limit = Infinity } = call.args
    if (typeof offset !== 'number' || typeof limit !== 'number') return false
    const reads = this.#reads.filter((read) => read.call.files[0] === call.files[0] && read.call.answer?.node.inView)
    const last = Math.min(offset + limit - 1, ...reads.map(({ total }) => total ?? Infinity))
    let next = offset
    for (const read of reads.sort((a, b) => a.first - b.first)) {
      if (read.first <= next) next = Math.max(next, read.last + 1)
    }
    return next > offset && next > last
  }
}
