import {
  blocksOf,
  drainsOutput,
  type Entry,
  fingerprint,
  isError,
  type LoggedCall,
  type Reply,
  type Result,
} from '@dsh-lean-loop/core'
import { isFold, textOfNode } from './folds.ts'
import { isTelling, plainLines } from './lines.ts'
import { RECALL_TOOL } from './messages.ts'

/** A read asks for what a fold hid when more than this share of its lines were hidden there. */
const ASKED_SHARE = 0.5
/** A model that has not come back to a failed edit within this many steps has moved on. */
const FAILED_EDIT_STEPS = 5

/** Decides which results come whole, so that a model that wants the content always has a way to get it. */
export class WholeResults {
  #previous?: Reply
  #newest?: Reply
  /** The files whose last edit failed, each with that step. The next one has to quote them exactly. */
  readonly #failedEdits = new Map<string, number>()
  /** By fingerprint, the newest call of each look that was folded since the last edit. */
  readonly #foldedLooks = new Map<string, LoggedCall>()

  /** For a call of the newest reply. */
  has(call: LoggedCall): boolean {
    const { answer } = call
    if (!answer || call.name === RECALL_TOOL || isError(answer.node.message)) return true
    if (blocksOf(answer.node.message).some(({ type }) => type !== 'text')) return true
    if (drainsOutput(call)) return false
    const key = fingerprint(call)
    const before = this.#previous?.calls ?? []
    if (before.some((other) => other.name === call.name && fingerprint(other) === key)) return true
    if (call.meaning.effect !== 'look') return false
    return (
      call.files.some((file) => this.#failedEdits.has(file)) ||
      this.#foldedLooks.get(key)?.answer?.result.text === answer.result.text ||
      before.some((other) => asksForHiddenLines(call, other))
    )
  }

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#noteReply(entry.reply)
    if (entry.type === 'result') this.#noteResult(entry.call, entry.result)
    if (entry.type === 'rewrite' && isFold(entry.node) && entry.node.call?.reply === this.#newest) {
      const { call } = entry.node
      if (call?.meaning.effect === 'look') this.#foldedLooks.set(fingerprint(call), call)
    }
    if (entry.type === 'human') {
      this.#failedEdits.clear()
      this.#foldedLooks.clear()
    }
  }

  #noteReply(reply: Reply): void {
    for (const call of this.#foldedLooks.size > 0 ? (this.#newest?.calls ?? []) : []) {
      const key = fingerprint(call)
      if (this.#foldedLooks.get(key) !== call) this.#foldedLooks.delete(key)
    }
    for (const [file, step] of this.#failedEdits)
      if (reply.index - step > FAILED_EDIT_STEPS) this.#failedEdits.delete(file)
    this.#previous = this.#newest
    this.#newest = reply
  }

  #noteResult({ meaning, files, reply }: LoggedCall, { status, refusal }: Result): void {
    // A guard can also refuse a command that writes, and advise a read.
    if (meaning.effect !== 'edit' && !(refusal && meaning.effect === 'unknown')) return
    if (status === 'ok') this.#foldedLooks.clear()
    for (const file of files) {
      if (status === 'ok') this.#failedEdits.delete(file)
      else this.#failedEdits.set(file, reply.index)
    }
  }
}

/** Whether `call` reads, by another range or tool, the part of a file that was folded in `other`. */
function asksForHiddenLines(call: LoggedCall, other: LoggedCall): boolean {
  if (!other.shown || !isFold(other.shown) || !call.files.some((file) => other.files.includes(file))) return false
  const hidden = new Set(tellingLines(other, other.answer?.result.text))
  for (const line of tellingLines(other, textOfNode(other.shown))) hidden.delete(line)
  const asked = tellingLines(call, call.answer?.result.text)
  return asked.filter((line) => hidden.has(line)).length > asked.length * ASKED_SHARE
}

const tellingLines = ({ name }: LoggedCall, text = ''): string[] =>
  plainLines(name, text.split('\n'))
    .filter(isTelling)
    .map((line) => line.text)
