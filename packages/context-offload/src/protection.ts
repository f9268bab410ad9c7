import {
  bringsInstructions,
  type Call,
  CHARS_PER_TOKEN,
  type Entry,
  fingerprint,
  type History,
  isMcpCall,
  isSkillFile,
  type LoggedCall,
  type Result,
  readsFile,
  textOf,
  writesToDoList,
} from '@dsh-lean-loop/core'
import { matches, namesFile } from './pattern.ts'

const PROSE_FILE = /(?:\.(?:mdx?|markdown|txt|rst|adoc|org)|(?:^|\/)(?:readme|todo|tasks?|plan|spec|notes))$/i
const NAMES_PROSE = /\.(?:md|markdown|txt|rst|adoc|org)|README|TODO|TASK|PLAN|SPEC|NOTES/
/** An issue with its comments fits; a page's snapshot or a table's dump does not. */
const SMALL_MCP_CHARS = 10_000
/** Room for a long task file and a few issues, and never more than a small share of the window. */
const BUDGET = { chars: 32_000, windowShare: 0.15 }
/** So that hundreds of one-line receipts cannot each hold a unit in place. */
const MIN_CHARGE = 1000

/** Decides which calls must stay word for word. */
export class Protection {
  readonly #history: History
  readonly #patterns: readonly string[]
  readonly #always = new WeakSet<LoggedCall>()
  readonly #toDoLists = new WeakSet<LoggedCall>()
  /** The prose files that each call read. The user can name one later. */
  readonly #proseRead = new WeakMap<LoggedCall, readonly string[]>()
  /** What the user, or a skill, has said that may name a prose file, in lower case. */
  readonly #mentions: string[] = []
  /** How many steps after a person's message each MCP call with a small result came. */
  readonly #distance = new WeakMap<LoggedCall, number>()
  #steps = 0

  constructor(history: History, protectTools: readonly string[]) {
    this.#history = history
    this.#patterns = protectTools
  }

  /** Whether a result must arrive whole. A file's need not: a fold only ever points at the same lines in view. */
  covers(call: LoggedCall): boolean {
    return this.#always.has(call) || this.#toDoLists.has(call) || this.#distance.has(call)
  }

  /** The protected ones among the calls in view, given oldest first. Of the to-do lists, only the newest is. */
  among(calls: readonly LoggedCall[]): Set<LoggedCall> {
    const toDo = calls.findLast((call) => this.#toDoLists.has(call))
    const always = calls.filter((call) => call === toDo || this.#always.has(call))
    return new Set([...always, ...this.#withinBudget(calls)])
  }

  observe(entry: Entry): void {
    if (entry.type === 'human') {
      this.#steps = 0
      this.#noteMention(textOf(entry.node.message.content))
    } else if (entry.type === 'reply') this.#steps++
    else if ('result' in entry && bringsInstructions(entry.call)) this.#noteMention(entry.result.text)
    if (entry.type === 'result') this.#noteCall(entry.call, entry.result)
  }

  #noteCall(call: LoggedCall, { status, text }: Result): void {
    const calls = [call, ...call.nested]
    const isNamed = ({ name }: Call) => this.#patterns.some((pattern) => matches(pattern, name))
    if (calls.some((each) => bringsInstructions(each) || isNamed(each))) this.#always.add(call)
    if (status !== 'ok') return
    if (calls.some(writesToDoList)) this.#toDoLists.add(call)
    if (calls.some(isMcpCall) && text.length <= SMALL_MCP_CHARS) this.#distance.set(call, this.#steps)
    const prose = calls.filter(readsFile).flatMap(({ files }) => files.filter((file) => PROSE_FILE.test(file)))
    if (prose.length > 0) this.#proseRead.set(call, prose)
  }

  #noteMention(text: string): void {
    const lower = text.toLowerCase()
    if (NAMES_PROSE.test(text) || NAMES_PROSE.test(lower)) this.#mentions.push(lower)
  }

  /** Takes instructions by rank, the newest first among equals, and only the newest of a call that was repeated. */
  #withinBudget(calls: readonly LoggedCall[]): LoggedCall[] {
    const ranked = calls.flatMap((call) => {
      const rank = call.visibility === 'gone' ? undefined : this.#rank(call)
      return rank === undefined ? [] : { call, rank }
    })
    const newest = new Map(ranked.map((each) => [fingerprint(each.call), each]))
    const order = [...newest.values()].sort((a, b) => a.rank - b.rank || b.call.reply.index - a.call.reply.index)
    let room = Math.min(BUDGET.chars, BUDGET.windowShare * this.#history.summaryThreshold * CHARS_PER_TOKEN)
    return order.flatMap(({ call }) => {
      const charge = Math.max(MIN_CHARGE, sizeOf(call))
      if (charge > room) return []
      room -= charge
      return call
    })
  }

  /** For a call that may hold instructions: 0 for a file, and for an MCP result how long after a message it came. */
  #rank(call: LoggedCall): number | undefined {
    return this.#proseRead.get(call)?.some((file) => this.#instructs(file)) ? 0 : this.#distance.get(call)
  }

  #instructs(file: string): boolean {
    return isSkillFile(file) || this.#mentions.some((text) => namesFile(text, file))
  }
}

const sizeOf = ({ raw, answer }: LoggedCall): number => raw.length + (answer?.node.chars ?? 0)
