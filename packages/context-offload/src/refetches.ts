/**
 * What the model had to fetch again because it had been released or folded.
 *
 * A recall always is such a call. A read is one when a sample of its lines was in a released copy of that file and is
 * in none that is still in view, whichever tool or range either used. Any other call is one when it repeats a released
 * call, or one that has just been folded, and gets the same result. A model also looks at what it has changed, and at
 * a file that the user has just named, with or without offload, so those reads do not count.
 */
import {
  asText,
  type Call,
  changesOf,
  type Entry,
  fingerprint,
  follow,
  type LoggedCall,
  type Result,
  readsFile,
  remember,
  textOf,
  type ViewNode,
} from '@dsh-lean-loop/core'
import { isFold } from './fold/index.ts'
import { RECALL_TOOL } from './messages.ts'
import { namesFile } from './pattern.ts'
import { isPlaceholder, isStub } from './releases.ts'

const COPIES_PER_FILE = 16
const SAMPLE = { lines: 8, minChars: 16, share: 0.75 }
const LINE_NUMBER = /^\s*\d+[:\t] ?/
/** A shorter result is asked for again because it may have changed, not because it was missed. */
const MIN_REPEAT_CHARS = 500
/** For this many steps after a message, a read of a file that it names is the user's wish. */
const ASKED_STEPS = 5
/** A kind of call is spared for this many steps after one of them was fetched again, */
const WARY_STEPS = 20
/** and for as long as this share of those that were released has been. */
const WARY_SHARE = 0.5

interface Kind {
  released: number
  refetched: number
  refetchedAt: number
}

class Refetches {
  readonly #refetched = new WeakSet<LoggedCall>()
  readonly #released = new WeakSet<LoggedCall>()
  readonly #kinds = new Map<string, Kind>()
  /** The newest reads and writes of each file. */
  readonly #copies = new Map<string, LoggedCall[]>()
  /** The other calls whose results are hidden, by fingerprint. */
  readonly #hidden = new Map<string, LoggedCall>()
  /** The user's newest messages, in lower case. */
  #asked: { text: string; until: number }[] = []
  #step = -1
  #editedAt = -1
  readonly #callOf: (id: string) => LoggedCall | undefined

  constructor(callOf: (id: string) => LoggedCall | undefined) {
    this.#callOf = callOf
  }

  has(call: LoggedCall): boolean {
    return this.#refetched.has(call)
  }

  /** Whether the model has shown that it comes back for calls like this one. */
  missesLike(call: Call, step: number): boolean {
    const kind = this.#kinds.get(kindOf(call))
    if (!kind?.refetched) return false
    return step - kind.refetchedAt <= WARY_STEPS || kind.refetched >= WARY_SHARE * kind.released
  }

  observe(entry: Entry): void {
    if (entry.type === 'result') this.#noteResult(entry.call, entry.result)
    else if (entry.type === 'reply') this.#noteStep(entry.reply.index)
    else if (entry.type === 'human')
      this.#asked.push({ text: textOf(entry.node.message.content).toLowerCase(), until: this.#step + ASKED_STEPS })
    else if (entry.type === 'rewrite') this.#noteRewrite(entry.node, entry.removed)
  }

  #noteStep(step: number): void {
    this.#step = step
    this.#asked = this.#asked.filter(({ until }) => step <= until)
  }

  #noteRewrite(node: ViewNode, removed: readonly ViewNode[]): void {
    const released = isPlaceholder(node) || isStub(node)
    if (!released && !isFold(node)) return
    for (const { call } of removed) {
      if (!call?.answer || this.#released.has(call)) continue
      if (call.answer.node.chars >= MIN_REPEAT_CHARS) this.#hidden.set(fingerprint(call), call)
      if (!released) continue
      this.#released.add(call)
      this.#kindOf(call).released++
    }
  }

  #noteResult(call: LoggedCall, { status, text }: Result): void {
    if (status === 'refused') return
    const recall = call.name === RECALL_TOOL.name
    const original = recall ? this.#callOf(asText(call.args.call_id) ?? '') : this.#originalOf(call, text)
    if (recall || original) this.#refetched.add(call)
    if (original && this.#released.has(original)) {
      const kind = this.#kindOf(original)
      kind.refetched++
      kind.refetchedAt = call.reply.index
    }
    if (status === 'ok') this.#noteCopy(call)
  }

  #noteCopy(call: LoggedCall): void {
    const edits = call.meaning.effect === 'edit'
    if (edits) this.#editedAt = call.reply.index
    else if (!readsFile(call)) return
    for (const file of call.files) {
      const kept = (this.#copies.get(file) ?? []).filter((copy) => !edits || !this.#released.has(copy))
      this.#copies.set(file, [...kept.slice(1 - COPIES_PER_FILE), call])
    }
  }

  /** The hidden call whose content this one has brought back. */
  #originalOf(call: LoggedCall, text: string): LoggedCall | undefined {
    if (text.length < MIN_REPEAT_CHARS) return undefined
    const twin = this.#takeTwin(call)
    const same = twin?.answer?.result.text === text ? twin : undefined
    if (same && !this.#released.has(same)) return call.reply.index === same.reply.index + 1 ? same : undefined
    if (readsFile(call)) return this.#wasAskedFor(call) ? undefined : (this.#releasedCopy(call, text) ?? same)
    return same && (call.meaning.effect === 'look' || this.#editedAt < same.reply.index) ? same : undefined
  }

  #wasAskedFor({ files }: Call): boolean {
    return this.#asked.some(({ text }) => files.some((file) => namesFile(text, file)))
  }

  #takeTwin(call: LoggedCall): LoggedCall | undefined {
    const key = fingerprint(call)
    const twin = this.#hidden.get(key)
    this.#hidden.delete(key)
    return twin
  }

  #releasedCopy(call: LoggedCall, text: string): LoggedCall | undefined {
    const copies = call.files.flatMap((file) => this.#copies.get(file) ?? [])
    if (!copies.some((copy) => this.#released.has(copy))) return undefined
    const sample = sampleOf(text)
    const holders = copies.filter((copy) => holds(contentOf(copy), sample))
    return holders.every((copy) => this.#released.has(copy)) ? holders.at(-1) : undefined
  }

  #kindOf(call: Call): Kind {
    return remember(this.#kinds, kindOf(call), () => ({ released: 0, refetched: 0, refetchedAt: -Infinity }))
  }
}

export const refetchesOf = follow((history) => new Refetches((id) => history.call(id.trim())))

/** Reads of files in one folder are alike, and so are the other calls of one tool. */
const kindOf = (call: Call): string =>
  readsFile(call) ? `/${call.files[0]?.slice(0, call.files[0].lastIndexOf('/') + 1)}` : call.name

const contentOf = (call: LoggedCall): string =>
  readsFile(call)
    ? (call.answer?.result.text ?? '')
    : changesOf(call)
        .map(({ text }) => text)
        .join('\n')

/** Lines from all through a result, away from the host's header and footer. */
function sampleOf(text: string): string[] {
  const lines = text
    .split('\n')
    .map((line) => line.replace(LINE_NUMBER, '').trim())
    .filter((line) => line.length >= SAMPLE.minChars)
    .slice(2, -1)
  const stride = Math.ceil(lines.length / SAMPLE.lines)
  return lines.filter((_, index) => index % stride === 0)
}

const holds = (content: string, sample: readonly string[]): boolean =>
  sample.length > 0 && sample.filter((line) => content.includes(line)).length >= SAMPLE.share * sample.length
